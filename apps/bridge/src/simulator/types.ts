import { own } from '@fleetless/contracts/config/runtime';
import type { TypeDefinition, TypeField } from '@fleetless/contracts/frames';
import { type FlatField, fieldTree } from '../ros/field-tree.ts';

type Fields = Record<string, string>;

const TIME = 'builtin_interfaces/msg/Time';
const HEADER = 'std_msgs/msg/Header';
const VECTOR = 'geometry_msgs/msg/Vector3';
const VERDICT = { success: 'bool', message: 'string' };

const MESSAGES: Record<string, Fields> = {
  [TIME]: { sec: 'int32', nanosec: 'uint32' },
  [HEADER]: { stamp: TIME, frame_id: 'string' },
  [VECTOR]: { x: 'float64', y: 'float64', z: 'float64' },
  'std_msgs/msg/Bool': { data: 'bool' },
  'geometry_msgs/msg/Twist': { linear: VECTOR, angular: VECTOR },
  'geometry_msgs/msg/Pose2D': { x: 'float64', y: 'float64', theta: 'float64' },
  'sensor_msgs/msg/CompressedImage': { header: HEADER, format: 'string', data: 'uint8[]' },
  'sensor_msgs/msg/BatteryState': {
    header: HEADER,
    voltage: 'float32',
    temperature: 'float32',
    current: 'float32',
    charge: 'float32',
    capacity: 'float32',
    design_capacity: 'float32',
    percentage: 'float32',
    power_supply_status: 'uint8',
    power_supply_health: 'uint8',
    power_supply_technology: 'uint8',
    present: 'bool',
    cell_voltage: 'float32[]',
    cell_temperature: 'float32[]',
    location: 'string',
    serial_number: 'string',
  },
  'cart_msgs/msg/Rider': { name: 'string', phone: 'string' },
  'cart_msgs/msg/Trip': { active: 'bool', rider: 'cart_msgs/msg/Rider', distance_m: 'float64' },
};

const SERVICES: Record<string, [request: Fields, response: Fields]> = {
  'std_srvs/srv/SetBool': [{ data: 'bool' }, VERDICT],
  'std_srvs/srv/Trigger': [{}, VERDICT],
  'cart_msgs/srv/StartTrip': [{ rider: 'cart_msgs/msg/Rider' }, VERDICT],
};

const ACTIONS: Record<string, [goal: Fields, result: Fields, feedback: Fields]> = {
  'rover_msgs/action/DriveTo': [
    { x: 'float64', y: 'float64', speed: 'float64' },
    { x: 'float64', y: 'float64' },
    { progress: 'float32', distance_remaining: 'float32' },
  ],
};

export function describeSimulated(name: string): TypeDefinition | undefined {
  const [message, service, action] = [own(MESSAGES, name), own(SERVICES, name), own(ACTIONS, name)];
  if (message) return { name, kind: 'msg', fields: tree(message) };
  if (service) return { name, kind: 'srv', request: tree(service[0]), response: tree(service[1]) };
  return action && { name, kind: 'action', goal: tree(action[0]), result: tree(action[1]), feedback: tree(action[2]) };
}

function tree(fields: Fields): TypeField[] {
  return fieldTree(flatten(fields), (type) => MESSAGES[type] && flatten(MESSAGES[type]));
}

function flatten(fields: Fields): FlatField[] {
  return Object.entries(fields).map(([name, type]) => ({
    name,
    type: type.replace('[]', ''),
    array: type.endsWith('[]'),
  }));
}
