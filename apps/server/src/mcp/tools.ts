import { operations } from '@fleetless/platform';
import { media, type Operation, toJsonSchema } from '@fleetless/platform/operation';
import { confirmationInput } from '@fleetless/platform/pipeline';
import type { Tool } from '@modelcontextprotocol/server';
import type { z } from 'zod';

function objectSchema(schema: z.ZodType, io: 'input' | 'output'): Tool['inputSchema'] {
  // Inputs and the outputs of reads are objects, which the catalog's test holds them to.
  return toJsonSchema(schema, io) as Tool['inputSchema'];
}

function toTool(operation: Operation, name: string): Tool {
  const { title, description, effect, input, output } = operation;
  const confirmable = effect !== 'read' && operation.approval !== 'never';
  return {
    name,
    title,
    description,
    inputSchema: objectSchema(confirmable ? input.safeExtend(confirmationInput.shape) : input, 'input'),
    ...(effect === 'read' && output !== media && { outputSchema: objectSchema(output, 'output') }),
    annotations: {
      title,
      readOnlyHint: effect === 'read',
      destructiveHint: effect.startsWith('destructive'),
      idempotentHint: effect.endsWith('idempotent'),
    },
  };
}

function toolsWhere(test: (operation: Operation) => boolean): Tool[] {
  return operations.flatMap((operation: Operation) =>
    operation.tool && test(operation) ? [toTool(operation, operation.tool)] : [],
  );
}

/** What everyone is offered. Roles change answers, never the list. */
export const ROBOT_TOOLS: Tool[] = [
  ...toolsWhere(({ access, effect }) => access === 'robot' && effect === 'read'),
  ...toolsWhere(({ access, effect }) => access === 'robot' && effect !== 'read'),
];

export const ALL_TOOLS: Tool[] = [...ROBOT_TOOLS, ...toolsWhere(({ access }) => access !== 'robot')];
export const TOOL_NAMES: ReadonlySet<string> = new Set(ALL_TOOLS.map(({ name }) => name));
