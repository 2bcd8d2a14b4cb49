import { operations } from '@fleetless/platform';
import { type JsonSchema, type Operation, toJsonSchema } from '@fleetless/platform/operation';

export interface Field {
  name: string;
  in: 'path' | 'query' | 'body';
  required: boolean;
  schema: JsonSchema;
}

/** An operation's route as OpenAPI and the reference describe it. */
export interface DescribedRoute {
  operation: Operation;
  method: string;
  /** With its parameters as `{name}`. */
  path: string;
  section: string;
  fields: Field[];
}

// The first that matches names a route's section, and sections are shown in this order.
const SECTIONS: [string, (route: string, operation: Operation) => boolean][] = [
  ['Using robots', (_, { access }) => access === 'robot'],
  ['Configuration', (route) => route.includes('/config/')],
  ['Managing robots', (route) => route.startsWith('/api/robots')],
  ['Apps and roles', (route) => route.startsWith('/api/apps')],
  ['People and groups', (route) => /^\/api\/org\/(users|groups|invitations)/.test(route)],
  ['Organisation', (route) => /^\/api\/(org|audit)/.test(route)],
  ['Your account', () => true],
];

export const SECTION_NAMES = SECTIONS.map(([name]) => name);

export const ACCESS_IN_WORDS: Record<Operation['access'], string> = {
  robot: 'Anyone, for what their roles grant',
  admin: 'Admins',
  owner: 'Owners',
  account: 'A person, in their own browser session',
};

export function describeRoutes(): DescribedRoute[] {
  return operations.flatMap((operation: Operation) => {
    const [method, url] = operation.route?.split(' ') ?? [];
    if (!method || !url) return [];
    const elsewhere = method === 'GET' || method === 'DELETE' ? 'query' : 'body';
    const inPath = new Set(url.split('/'));
    return {
      operation,
      method,
      path: url.replace(/:(\w+)/g, '{$1}'),
      section: SECTIONS.find(([, holds]) => holds(url, operation))?.[0] ?? '',
      fields: propertiesOf(toJsonSchema(operation.input, 'input')).map(
        (field): Field =>
          inPath.has(`:${field.name}`) ? { ...field, in: 'path', required: true } : { ...field, in: elsewhere },
      ),
    };
  });
}

export function propertiesOf({ properties = {}, required = [] }: JsonSchema): Omit<Field, 'in'>[] {
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    required: required.includes(name),
    schema: typeof schema === 'object' ? schema : {},
  }));
}
