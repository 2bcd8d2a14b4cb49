import { operations } from '@fleetless/platform';
import { media, type Operation, toJsonSchema } from '@fleetless/platform/operation';
import { ACCESS_IN_WORDS, describeRoutes, propertiesOf, SECTION_NAMES } from '../rest/routes.ts';
import { code, fieldRows, page, prose, table } from './markdown.ts';

const FIELD_HEADINGS = ['Input', 'Type', 'Need', 'Meaning'];

/** `names` are the tools in the order of `tools/list`. */
export function toolsPage(names: string[]): string {
  const tools = names.flatMap((name) => operations.filter((operation: Operation) => operation.tool === name));
  const overview = tools.map((operation: Operation) => [
    `[${code(`${operation.tool}`)}](#${operation.tool})`,
    prose(operation.title),
    operation.effect.replace('_', ', '),
    approvalOf(operation),
  ]);
  return page(
    '# MCP tools',
    'Everyone is offered the robot tools. An admin whose connection has `console:read` also gets the `console_` tools.',
    'A write that needs [approval](../safety.md) answers first with a proposal. Repeat the call with its ' +
      '`confirmation_token`, and with `acknowledge_warnings` if it had warnings. The answer is then under `result`.',
    table(['Tool', 'Does', 'Effect', 'Approval'], overview),
    ...tools.flatMap((operation: Operation) => [
      `## ${operation.tool}`,
      ...describe(operation, [
        `Route: ${operation.route ? code(operation.route) : 'none'}`,
        `[Schema](tools/${operation.tool}.json)`,
      ]),
    ]),
  );
}

export function apiPage(): string {
  const bySection = Map.groupBy(describeRoutes(), (route) => route.section);
  return page(
    '# REST routes',
    '[The REST API](../api.md) explains credentials, errors and paging. A route that has a tool takes the same input ' +
      'and gives the same answer. A running server has full schemas at `/api/openapi.json`, and shows them at `/api/docs`.',
    "The two routes that upload and download an asset's bytes are described there too.",
    ...SECTION_NAMES.flatMap((section) => {
      const routes = bySection.get(section) ?? [];
      const rows = routes.map(({ operation: { title, tool, access }, method, path }) => [
        code(`${method} ${path}`),
        prose(title),
        ACCESS_IN_WORDS[access],
        tool ? `[${code(tool)}](tools.md#${tool})` : 'none; see below',
      ]);
      return [
        `## ${section}`,
        table(['Route', 'Does', 'Who', 'Tool'], rows),
        ...routes
          .filter(({ operation }) => !operation.tool)
          .flatMap(({ operation, method, path }) => [`### ${code(`${method} ${path}`)}`, ...describe(operation, [])]),
      ];
    }),
  );
}

function describe(operation: Operation, moreFacts: string[]): string[] {
  const facts = [
    `Who: ${ACCESS_IN_WORDS[operation.access]}`,
    ...(operation.effect === 'read' ? [] : [`Approval: ${approvalOf(operation)}`, `Event: ${code(operation.action)}`]),
    `Answer: ${answerOf(operation)}`,
    ...moreFacts,
  ];
  return [
    prose(operation.description),
    facts.map((fact) => `- ${fact}`).join('\n'),
    table(FIELD_HEADINGS, fieldRows(toJsonSchema(operation.input, 'input'))),
  ];
}

function approvalOf(operation: Operation): string {
  return operation.effect === 'read' ? '' : prose(operation.approvalRule ?? operation.approval);
}

function answerOf({ output }: Operation): string {
  if (output === media) return 'a file';
  const schema = toJsonSchema(output, 'output');
  const names = new Set((schema.anyOf ?? [schema]).flatMap(propertiesOf).map(({ name }) => code(name)));
  return [...names].join(', ') || (schema.type === 'null' ? 'nothing' : 'an object');
}
