import { NumberInput, Select, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';

/** What the datasheet says of one parameter. */
export interface Parameter {
  type: string | string[];
  description?: string;
  enum?: (string | number)[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
}

interface ParameterProps {
  name: string;
  parameter: Parameter;
  value?: unknown;
  error?: ReactNode;
  onChange: (value: unknown) => void;
}

// A bound this far out is that of the parameter's type, and tells the person nothing.
const FAR = 2 ** 31 - 1;

export function ParameterInput({ name, parameter, value, onChange, ...rest }: ParameterProps): ReactNode {
  const { type, minimum = -FAR, maximum = FAR } = parameter;
  const bounds = [minimum > -FAR && `At least ${minimum}.`, maximum < FAR && `At most ${maximum}.`];
  const field = {
    ...rest,
    label: name,
    description: [parameter.description, ...bounds].filter(Boolean).join(' ') || undefined,
  };

  const choices = type === 'boolean' ? [true, false] : parameter.enum;
  if (choices) {
    return (
      <Select
        {...field}
        allowDeselect={false}
        data={choices.map(String)}
        value={choices.find((choice) => choice === value)?.toString() ?? null}
        onChange={(text) => onChange(choices.find((choice) => String(choice) === text))}
      />
    );
  }
  const typed = typeof value === 'string' || typeof value === 'number' ? value : '';
  if (type === 'number' || type === 'integer')
    return <NumberInput {...field} hideControls value={typed} onChange={onChange} />;
  return <TextInput {...field} value={typed} onChange={(event) => onChange(event.currentTarget.value)} />;
}

/** A number that is half typed, like "1.", is still text. An empty one is left out, for the server to ask for. */
export function paramsOf(
  parameters: [string, Parameter][],
  values: Record<string, unknown> = {},
): Record<string, unknown> {
  const entries = parameters.map(([name, { type }]): [string, unknown] => {
    const value = values[name];
    if (type === 'string') return [name, value ?? ''];
    if (value === '') return [name, undefined];
    return [name, typeof value === 'string' && (type === 'number' || type === 'integer') ? Number(value) : value];
  });
  return Object.fromEntries(entries);
}
