import { ERROR_CODES } from '@fleetless/contracts/errors';
import { UPLOAD_HEADERS } from '@fleetless/contracts/frames';
import { assetKind, assetRecord } from '@fleetless/platform/assets';
import { media, type Operation, toJsonSchema } from '@fleetless/platform/operation';
import { VERSION } from '../version.ts';
import { ACCESS_IN_WORDS, type DescribedRoute, describeRoutes, type Field, SECTION_NAMES } from './routes.ts';

const ERROR = {
  type: 'object',
  required: ['code', 'message'],
  properties: {
    code: { type: 'string', enum: ERROR_CODES },
    message: { type: 'string', description: 'Says what to do next.' },
    details: { type: 'object', description: 'For validation_error: `violations`, each {field, rule, message}.' },
  },
};

const REFUSAL = { description: 'A refusal.', content: json({ $ref: '#/components/schemas/Error' }) };
const FILE = { description: 'The file.', content: { '*/*': {} } };

const IF_MATCH = header('If-Match', 'The ETag that you read. If it has changed since, the answer is `conflict`.');
const IDEMPOTENCY_KEY = header('Idempotency-Key', 'The same key again, within a day, gives the first answer again.');
const DRY_RUN = {
  name: 'dry_run',
  in: 'query',
  description: 'Check everything and change nothing. The answer is then `{summary, danger, warnings, preview}`.',
  schema: { type: 'boolean', const: true },
};

export function openApiDocument(publicUrl: string, sessionCookie: string): object {
  const paths = fileRoutes();
  for (const route of describeRoutes()) {
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: entryOf(route) };
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Fleetless',
      version: VERSION,
      description: `Make a personal key for the API at ${publicUrl}/account, and send it as a bearer token.`,
    },
    servers: [{ url: publicUrl }],
    security: [{ bearer: [] }, { session: [] }],
    tags: SECTION_NAMES.map((name) => ({ name })),
    paths,
    components: {
      schemas: { Error: ERROR },
      securitySchemes: {
        bearer: {
          type: 'http',
          scheme: 'bearer',
          description: "A personal key, a server key or an app client's token.",
        },
        session: { type: 'apiKey', in: 'cookie', name: sessionCookie, description: "The web console's session." },
      },
    },
  };
}

/** These two stream an asset's bytes, and so are not routes of the catalog. */
function fileRoutes(): Record<string, object> {
  const inPath = (name: string): object => ({ name, in: 'path', required: true, schema: { type: 'string' } });
  const kind = { ...header(UPLOAD_HEADERS.kind, 'What the file is.'), schema: toJsonSchema(assetKind, 'input') };
  const name = header(UPLOAD_HEADERS.name, 'How the URDF names it, percent-encoded.');
  const upload = {
    operationId: 'upload_asset',
    tags: ['Managing robots'],
    summary: 'Upload an asset',
    description: `Store one of a robot's files, sent as the body.\n\nWho: ${ACCESS_IN_WORDS.admin}.`,
    parameters: [inPath('robot_id'), { ...kind, required: true }, { ...name, required: true }],
    requestBody: { required: true, content: { 'application/octet-stream': {} } },
    responses: { 200: { description: 'Done.', content: json(toJsonSchema(assetRecord, 'output')) }, default: REFUSAL },
  };
  const download = {
    operationId: 'download_asset',
    tags: ['Using robots'],
    summary: 'Download an asset',
    description: `The bytes of one of a robot's files.\n\nWho: ${ACCESS_IN_WORDS.robot}.`,
    parameters: [inPath('robot_id'), inPath('asset_id')],
    responses: { 200: FILE, default: REFUSAL },
  };
  return {
    '/api/robots/{robot_id}/assets': { post: upload },
    '/api/robots/{robot_id}/assets/{asset_id}': { get: download },
  };
}

function entryOf({ operation, method, path, section, fields }: DescribedRoute): object {
  const { tool, title, description, access, effect } = operation;
  const inBody = fields.filter((field) => field.in === 'body');
  const needsSession = access === 'account' || (effect !== 'read' && operation.approval === 'browser');
  return {
    operationId: tool ?? `${method}${path.replace('/api', '')}`.toLowerCase().replace(/\W+/g, '_').replace(/_$/, ''),
    tags: [section],
    summary: title,
    description: `${description}\n\nWho: ${ACCESS_IN_WORDS[access]}.`,
    ...(needsSession && { security: [{ session: [] }] }),
    parameters: [
      ...fields.filter((field) => field.in !== 'body').map(parameterOf),
      ...(effect !== 'read' && operation.etag ? [IF_MATCH] : []),
      ...(effect !== 'read' ? [IDEMPOTENCY_KEY, DRY_RUN] : []),
    ],
    ...(inBody.length > 0 && { requestBody: bodyOf(inBody) }),
    responses: { ...successOf(operation), default: REFUSAL },
  };
}

function parameterOf({ schema: { description, ...schema }, ...field }: Field): object {
  return { ...field, description, ...(schema.type === 'object' ? { content: json(schema) } : { schema }) };
}

function bodyOf(fields: Field[]): object {
  const required = fields.filter((field) => field.required).map((field) => field.name);
  const properties = Object.fromEntries(fields.map(({ name, schema }) => [name, schema]));
  return {
    required: required.length > 0,
    content: json({ type: 'object', properties, required, additionalProperties: false }),
  };
}

function successOf(operation: Operation): object {
  if (operation.output === media) return { 200: FILE };
  const schema = toJsonSchema(operation.output, 'output');
  if (schema.type === 'null') return { 204: { description: 'Done.' } };
  const headers = operation.etag && { ETag: { description: 'For If-Match.', schema: { type: 'string' } } };
  return {
    200: { description: operation.effect === 'read' ? 'The answer.' : 'Done.', headers, content: json(schema) },
  };
}

function json(schema: object): object {
  return { 'application/json': { schema } };
}

function header(name: string, description: string): object {
  return { name, in: 'header', description, schema: { type: 'string' } };
}
