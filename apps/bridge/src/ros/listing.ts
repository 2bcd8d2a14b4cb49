import { didYouMean } from '@fleetless/contracts/config/runtime';
import type { RosGraph } from '@fleetless/contracts/frames';
import type { Endpoint } from '../driver.ts';
import { Problem } from '../problem.ts';

type Endpoints = RosGraph['topics'];

/** Throws a `Problem` unless the robot has this name, and with this type. */
export function requireListed(listed: Endpoints, endpoint: Endpoint): void {
  const names = listed.map(({ name }) => name);
  if (!names.includes(endpoint.name)) {
    const advice = didYouMean(endpoint.name, names);
    throw new Problem(
      'not_listed',
      `The robot does not list ${endpoint.name}. Start its node, or correct the name.${advice}`,
    );
  }
  refuseOtherType(listed, endpoint);
}

export function refuseOtherType(listed: Endpoints, { name, type }: Endpoint): void {
  const types = listed.find((endpoint) => endpoint.name === name)?.types ?? [];
  if (!types[0] || types.includes(type)) return;

  // TwistStamped keeps its Twist under `twist`, and the other stamped types of geometry_msgs follow suit.
  const wrapper = types[0] === `${type}Stamped` ? type.split('/').at(-1)?.toLowerCase() : undefined;
  const nesting = wrapper ? `, and nest the fields under "${wrapper}"` : '';
  throw new Problem('type_mismatch', `${name} is ${types[0]}, not ${type}. Write "type: ${types[0]}"${nesting}.`);
}
