import rosmsg from '@foxglove/rosmsg';
import common from '@foxglove/rosmsg-msgs-common';

export interface Field {
  name: string;
  type: string;
  isArray?: boolean;
  arrayLength?: number;
  upperBound?: number;
  arrayUpperBound?: number;
}

/** The package of real definitions has messages only. A part of a service or action is named as rclpy names it. */
const PARTS: Record<string, string> = {
  'std_srvs/SetBool_Request': 'bool data',
  'std_srvs/SetBool_Response': 'bool success\nstring message',
  'std_srvs/Trigger_Request': '',
  'std_srvs/Trigger_Response': 'bool success\nstring message',
  'type_description_interfaces/GetTypeDescription_Request': 'string type_name',
  'type_description_interfaces/GetTypeDescription_Response': 'string<=255 nested_type_name',
  'test_msgs/Add_Request': 'int64 a\nint64 b',
  'test_msgs/Add_Response': 'int64 sum',
  'nav2_msgs/NavigateToPose_Goal': 'geometry_msgs/PoseStamped pose\nstring behavior_tree',
  'nav2_msgs/NavigateToPose_Result': 'uint16 error_code',
  'nav2_msgs/NavigateToPose_Feedback': 'geometry_msgs/PoseStamped current_pose\nfloat32 distance_remaining',
};

const MESSAGES: Record<string, { definitions: (Field & { isConstant?: boolean })[] }> = common.ros2jazzy;
const ALIASES: Record<string, string> = { time: 'builtin_interfaces/Time', duration: 'builtin_interfaces/Duration' };

export const shortName = (type: string) => type.replace(/\/(?:msg|srv|action)\//, '/');

export function fieldsOf(type: string): Field[] | undefined {
  const text = PARTS[shortName(type)];
  const definition =
    text === undefined ? MESSAGES[shortName(type)] : rosmsg.parse(text, { ros2: true, skipTypeFixup: true })[0];
  return definition?.definitions
    .filter((field) => !field.isConstant)
    .map((field) => ({ ...field, type: ALIASES[field.type] ?? field.type }));
}

const IDL_NAMES: Record<string, string> = { float64: 'double', float32: 'float', bool: 'boolean' };

/** As the rosapi of ROS 2 answers: an underscore before each name, and IDL's words for some types. */
export function typedefs(type: string): object[] {
  const fields = fieldsOf(type);
  if (!fields) return [];
  const own = {
    type: shortName(type),
    fieldnames: fields.map(({ name }) => `_${name}`),
    fieldtypes: fields.map((field) => IDL_NAMES[field.type] ?? field.type),
    fieldarraylen: fields.map(({ isArray, arrayLength }) => (isArray ? (arrayLength ?? 0) : -1)),
  };
  return [own, ...fields.flatMap((field) => typedefs(field.type))];
}

/** The fields of a type and of all that it holds, as their `.msg` files declare them. */
export function sourceOf(type: string): string {
  const declare = ({ type: base, name, isArray, arrayLength, upperBound, arrayUpperBound }: Field) =>
    `${base}${upperBound ? `<=${upperBound}` : ''}${isArray ? `[${arrayUpperBound ? `<=${arrayUpperBound}` : (arrayLength ?? '')}]` : ''} ${name}\n`;
  return (fieldsOf(type) ?? []).map((field) => declare(field) + sourceOf(field.type)).join('');
}

export const isFloat = (type: string) => type.startsWith('float');

/** Fills what is omitted with defaults, and throws where rosbridge would. */
export function populate(type: string, given: unknown): unknown {
  const fields = fieldsOf(type);
  if (!fields) return primitive(type, given);
  if (given !== undefined && (typeof given !== 'object' || given === null))
    throw new Error(`Expected an object for ${type}`);

  const stamp = type === 'std_msgs/Header' && given ? { stamp: { sec: 1_800_000_000 } } : {};
  const values: Record<string, unknown> = { ...stamp, ...given };
  const unknown = Object.keys(values).find((key) => !fields.some(({ name }) => name === key));
  if (unknown) throw new Error(`Message type ${type} does not have a field ${unknown}`);

  return Object.fromEntries(fields.map((field) => [field.name, populateField(field, values[field.name])]));
}

function populateField({ type, isArray, arrayLength = 0 }: Field, value: unknown): unknown {
  if (!isArray) return populate(type, value);
  if (value instanceof Uint8Array) return value;
  const items: unknown[] = Array.isArray(value) ? value : Array.from({ length: arrayLength });
  return items.map((item) => populate(type, item));
}

function primitive(type: string, value: unknown): unknown {
  const blank = { bool: false, string: '' }[type] ?? 0;
  if (value === undefined) return blank;
  const integer = typeof value === 'bigint' || Number.isInteger(value);
  if (type.includes('int') ? integer : typeof value === typeof blank) return value;
  throw new Error(`Expected ${type} but got ${typeof value}`);
}
