import { describe, expect, it } from 'vitest';
import type { TypeDefinition, TypeField } from '../../frames/graph.ts';
import { parseConfig } from '../index.ts';

const leaf = (name: string, type: string): TypeField => ({ name, type, array: false, fields: null });
const group = (name: string, fields: TypeField[], array = false): TypeField => ({
  name,
  type: 'a/msg/B',
  array,
  fields,
});

const types: TypeDefinition[] = [
  {
    name: 'cart_msgs/msg/Trip',
    kind: 'msg',
    fields: [leaf('active', 'boolean'), group('riders', [leaf('name', 'string')], true), group('deep', [])],
  },
  { name: 'geometry_msgs/msg/TwistStamped', kind: 'msg', fields: [group('twist', [leaf('x', 'double')])] },
  { name: 'cart_msgs/srv/Rent', kind: 'srv', request: [leaf('who', 'string')], response: [leaf('phone', 'string')] },
];
const graph = {
  topics: [
    { name: '/trip', types: ['cart_msgs/Trip'] },
    { name: '/cmd_vel', types: ['geometry_msgs/msg/TwistStamped'] },
  ],
  services: [{ name: '/rent', types: ['cart_msgs/srv/Rent'] }],
  actions: [],
  captured_at_ms: 0,
};

const SOURCE = `fleetless: 1
datapoints:
  active: { topic: /trip, type: cart_msgs/Trip, field: active }
  trip: { topic: /trip, type: cart_msgs/Trip, personal: ["riders[].name", deep.unseen] }
services:
  rent:
    { ros_name: /rent, type: cart_msgs/Rent, message: { who: "\${rider}" }, parameters: { rider: { type: string } },
      personal: [rider, phone], interlocks: [{ datapoint: active, equals: true, message: In use. }] }
publishers:
  drive:
    { topic: /cmd_vel, type: geometry_msgs/TwistStamped, message: { twist: { x: 1 } }, quiet_timeout_ms: 0,
      failsafe: { timeout_ms: 500, message: { twist: { x: 0 } } } }
`;

describe('checks against what the robot has listed', () => {
  it('pass a document that agrees with it', () => {
    expect(parseConfig(SOURCE, { graph, types }).issues).toEqual([]);
  });

  it('only warn of a name that it does not list', () => {
    const { config, issues } = parseConfig(SOURCE.replace('/trip', '/trips'), { graph, types });
    expect(config).not.toBeNull();
    expect(issues).toMatchObject([
      { path: 'datapoints.active.topic', severity: 'warning', message: expect.stringContaining('mean "/trip"?') },
    ]);
  });

  it.each([
    ['TwistStamped', 'Twist', 'publishers.drive.type', 'TwistStamped". Put linear and angular under "twist"'],
    ['field: active', 'field: activ', 'datapoints.active.field', 'Did you mean "active"?'],
    ['field: active', 'field: "active[0]"', 'datapoints.active.field', 'not a list'],
    ['{ twist: { x: 1 } }', '{ twsit: { x: 1 } }', 'publishers.drive.message.twsit', 'Did you mean "twist"?'],
    ['x: 0', 'x: stop', 'publishers.drive.failsafe.message.twist.x', '"double"'],
    ['type: string', 'type: bool', 'services.rent.message.who', '"string"'],
    ['riders[].name', 'riders.name', 'datapoints.trip.personal[0]', 'all with []'],
    ['[rider, phone]', '[who, phone]', 'services.rent.personal[0]', 'mask nothing'],
    ['equals: true', 'above: 0', 'services.rent.interlocks[0]', 'never match'],
    ['equals: true', 'equals: yes', 'services.rent.interlocks[0]', 'never match'],
  ])('name the fix for %s written as %s', (right, wrong, path, fix) => {
    expect(parseConfig(SOURCE.replace(right, wrong), { graph, types }).issues).toMatchObject([
      { path, severity: 'error', message: expect.stringContaining(fix) },
    ]);
  });
});
