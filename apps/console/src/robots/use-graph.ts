import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Output } from '../api/client.ts';
import { useRead, useWrite } from '../api/queries.ts';
import { useRobot } from './current.ts';

/** The robot's stored ROS graph. One that is online and has never listed it is asked to. */
export function useGraph(): UseQueryResult<Output<'GET /api/robots/:robot_id/introspection'>> {
  const { id: robot_id, online } = useRobot();
  const query = useRead('GET /api/robots/:robot_id/introspection', { robot_id });
  const { mutate: refresh } = useWrite('POST /api/robots/:robot_id/introspection/refresh');
  const unlisted = online && query.data?.graph === null;
  useEffect(() => {
    if (unlisted) refresh({ robot_id });
  }, [unlisted, refresh, robot_id]);
  return query;
}
