import { Autocomplete, Button, FileInput, Stack } from '@mantine/core';
import { modals } from '@mantine/modals';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { fetchOrRefuse } from '../api/client.ts';
import { announce } from '../api/queries.ts';
import { DialogActions } from '../ui/dialog.tsx';
import { Problem } from '../ui/states.tsx';

function kindOf({ name }: File): string {
  if (/\.(?:urdf|xml)$/i.test(name)) return 'urdf';
  if (/\.(?:stl|dae|obj|gltf|glb)$/i.test(name)) return 'mesh';
  return /\.(?:png|jpe?g|webp|bmp)$/i.test(name) ? 'texture' : 'other';
}

export function Upload({ robot_id, missing }: { robot_id: string; missing: string[] }): ReactNode {
  const [file, setFile] = useState<File | null>(null);
  const [name, setName] = useState('');
  const upload = useMutation({
    mutationFn(body: File) {
      const headers = {
        'x-fleetless-asset-kind': kindOf(body),
        'x-fleetless-asset-name-encoded': encodeURIComponent(name),
      };
      return fetchOrRefuse(`/api/robots/${robot_id}/assets`, { method: 'POST', headers, body });
    },
    onSuccess() {
      modals.closeAll();
      announce('File stored');
    },
  });

  function choose(chosen: File | null): void {
    setFile(chosen);
    if (!chosen) return;
    const wanted = missing.find((reference) => reference.endsWith(`/${chosen.name}`));
    setName(kindOf(chosen) === 'urdf' ? 'robot_description' : (wanted ?? chosen.name));
  }
  return (
    <Stack>
      <FileInput label="File" placeholder="A URDF, mesh or texture" value={file} onChange={choose} />
      <Autocomplete
        label="Name"
        description="As the URDF or a mesh refers to it, like package://rover/meshes/base.stl."
        data={missing}
        value={name}
        onChange={setName}
      />
      {upload.error && <Problem error={upload.error} />}
      <DialogActions busy={upload.isPending}>
        <Button disabled={!file || !name} loading={upload.isPending} onClick={() => file && upload.mutate(file)}>
          Upload
        </Button>
      </DialogActions>
    </Stack>
  );
}
