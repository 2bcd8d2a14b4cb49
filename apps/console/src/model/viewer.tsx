import { Alert, Progress, Slider, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { call } from '../api/client.ts';
import { counted } from '../ui/format.ts';
import { Problem } from '../ui/states.tsx';
import { type LoadedModel, loadModel } from './load.ts';
import { openStage, type Stage } from './stage.ts';

/** `contents` changes whenever the robot's files do. */
export function Viewer({ robot_id, contents }: { robot_id: string; contents: string }): ReactNode {
  const [progress, setProgress] = useState(0);
  const { data, error, refetch } = useQuery({
    queryKey: ['model', robot_id, contents],
    queryFn: async () => loadModel((await call('GET /api/robots/:robot_id/urdf/link', { robot_id })).url, setProgress),
    // Each link that is minted is an audit event.
    staleTime: 'static',
    gcTime: 0,
    structuralSharing: false,
  });
  if (error) return <Problem error={error} retry={refetch} />;
  if (data) return <View {...data} />;
  return (
    <Stack className="stage" justify="center" align="center" gap="xs">
      <Progress aria-label="Loading the model" w="12rem" animated value={5 + progress * 95} />
      <Text c="dimmed">Loading the model</Text>
    </Stack>
  );
}

function View({ robot, meshes, failed }: LoadedModel): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>(null);
  const [drawable, setDrawable] = useState(true);
  useEffect(() => {
    try {
      stage.current = host.current && openStage(host.current, robot);
    } catch {
      setDrawable(false);
    }
    return () => stage.current?.close();
  }, [robot]);
  if (!drawable) return <Alert color="warn">This browser cannot draw in 3D. Turn on WebGL, or try another.</Alert>;

  const joints = Object.values(robot.joints).filter(({ jointType }) =>
    ['revolute', 'continuous', 'prismatic'].includes(jointType),
  );
  return (
    <>
      <div ref={host} className="stage" role="img" aria-label="The robot in 3D" tabIndex={0} />
      <Text c="dimmed">
        {counted(Object.keys(robot.links).length, 'link')}, {meshes === 1 ? '1 mesh' : `${meshes} meshes`}. Drag or use
        Shift and the arrow keys to turn it. The sliders move this picture, never the robot.
      </Text>
      {failed.length > 0 && <Alert color="warn">These could not be loaded: {failed.join(', ')}</Alert>}
      <div className="choices">
        {joints.map((joint) => {
          const { lower, upper } = joint.jointType === 'continuous' ? { lower: -Math.PI, upper: Math.PI } : joint.limit;
          return (
            <div key={joint.name}>
              <Text className="mono">{joint.name}</Text>
              <Slider
                thumbLabel={joint.name}
                size="sm"
                min={lower}
                max={upper}
                step={0.01}
                defaultValue={0}
                label={(value) => value.toFixed(2)}
                onChange={(value) => joint.setJointValue(value) && stage.current?.draw()}
              />
            </div>
          );
        })}
      </div>
    </>
  );
}
