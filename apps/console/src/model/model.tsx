import { Alert, Button } from '@mantine/core';
import { Box } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAll, useRead, useWrite } from '../api/queries.ts';
import { useRobot } from '../robots/current.ts';
import { ConfirmButton } from '../ui/confirm.tsx';
import { DialogButton, IN_ROW } from '../ui/dialog.tsx';
import { bytes, inWords } from '../ui/format.ts';
import { Panel } from '../ui/page.tsx';
import { Searchable } from '../ui/searchable.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { Rows } from '../ui/table.tsx';
import { SyncProgress } from './sync.tsx';
import { Upload } from './upload.tsx';
import { Viewer } from './viewer.tsx';

export function Model(): ReactNode {
  const { id: robot_id, online } = useRobot();
  const files = useAll('GET /api/robots/:robot_id/assets', { robot_id }, (page) => page.assets);
  const missing = useRead('GET /api/robots/:robot_id/assets', { robot_id, limit: 1 }).data?.urdf?.missing ?? [];
  const sync = useWrite('POST /api/robots/:robot_id/assets/sync');
  const actions = (
    <>
      <DialogButton label="Upload a file" button={{ variant: 'default' }}>
        <Upload robot_id={robot_id} missing={missing} />
      </DialogButton>
      <Button disabled={!online} loading={sync.isPending} onClick={() => sync.mutate({ robot_id })}>
        Sync from robot
      </Button>
    </>
  );
  return (
    <Loaded query={files}>
      {(assets) => (
        <>
          <Panel title="3D model" about="From the robot's URDF, meshes and textures." actions={actions}>
            {sync.data && <SyncProgress robot_id={robot_id} sync_id={sync.data.id} />}
            {assets.some(({ kind }) => kind === 'urdf') ? (
              <Viewer robot_id={robot_id} contents={assets.map(({ id }) => id).join()} />
            ) : (
              <Empty icon={Box} title="No URDF is stored">
                Sync it from the robot while that is online, or upload it.
              </Empty>
            )}
            {missing.length > 0 && (
              <Alert color="warn">The URDF names files that are not stored: {missing.join(', ')}</Alert>
            )}
          </Panel>
          {assets.length > 0 && (
            <Panel title="Files">
              <Searchable items={assets} label="Search files" pageSize={20}>
                {(shown) => (
                  <Rows
                    rows={shown}
                    columns={{
                      Name: ({ name }) => <span className="mono">{name}</span>,
                      Kind: ({ kind }) => inWords(kind),
                      Size: ({ size_bytes }) => bytes(size_bytes),
                    }}
                    actions={({ id: asset_id, name }) => (
                      <>
                        <Button
                          {...IN_ROW}
                          component="a"
                          href={`/api/robots/${robot_id}/assets/${asset_id}`}
                          download={name.split('/').at(-1)}
                        >
                          Download
                        </Button>
                        <ConfirmButton
                          destructive
                          label="Delete"
                          button={IN_ROW}
                          route="DELETE /api/robots/:robot_id/assets/:asset_id"
                          input={{ robot_id, asset_id }}
                          done="File deleted"
                        />
                      </>
                    )}
                  />
                )}
              </Searchable>
            </Panel>
          )}
        </>
      )}
    </Loaded>
  );
}
