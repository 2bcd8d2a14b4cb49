import { Button, Image, Select, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { send } from '../api/client.ts';
import { ago } from '../ui/format.ts';
import { Panel } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { type Exposure, useRobot } from './current.ts';

export function Camera({ cameras }: { cameras: Exposure[] }): ReactNode {
  const robot_id = useRobot().id;
  const [chosen, choose] = useState<string | null>(null);
  const { slug = '', description } = cameras.find((camera) => camera.slug === chosen) ?? cameras[0] ?? {};
  const snapshot = useQuery({
    queryKey: ['snapshot', robot_id, slug],
    async queryFn({ signal }) {
      const response = await send('GET /api/robots/:robot_id/cameras/:slug/snapshot', { robot_id, slug }, { signal });
      return { image: await response.blob(), age: Number(response.headers.get('x-fleetless-age-ms')) };
    },
    refetchInterval: (query) => query.state.status === 'success' && 10_000,
    gcTime: 0,
  });
  return (
    <Panel
      title="Snapshot"
      actions={
        <>
          {cameras.length > 1 && (
            <Select
              aria-label="Camera"
              size="xs"
              allowDeselect={false}
              data={cameras.map((one) => one.slug)}
              value={slug}
              onChange={choose}
            />
          )}
          <Button size="xs" variant="default" loading={snapshot.isFetching} onClick={() => void snapshot.refetch()}>
            Take another
          </Button>
        </>
      }
    >
      <Loaded query={snapshot}>
        {({ image, age }) => (
          <>
            <Picture image={image} alt={description ?? `What ${slug} sees`} />
            <Text size="xs" c="dimmed">
              {slug}, {ago(age)}
            </Text>
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function Picture({ image, alt }: { image: Blob; alt: string }): ReactNode {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(image);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [image]);
  return <Image src={url} alt={alt} radius="md" w="auto" maw="100%" mah="19rem" mx="auto" fit="contain" />;
}
