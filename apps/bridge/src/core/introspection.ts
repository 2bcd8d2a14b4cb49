import type { PlatformFrame, TypeDefinition } from '@fleetless/contracts/frames';
import type { Context } from './context.ts';

/** With the robot away this rejects and sends nothing: an empty graph would replace the platform's last good one. */
export async function sendGraph({ driver, link }: Context, frame: PlatformFrame<'introspect_request'>): Promise<void> {
  link.send({ type: 'introspect', request_id: frame.request_id, graph: await driver.graph() });
}

export async function sendTypes({ driver, link }: Context, frame: PlatformFrame<'type_request'>): Promise<void> {
  const definitions: TypeDefinition[] = [];
  const unresolved: string[] = [];
  for (const name of frame.type_names) {
    const definition = await driver.describe(name).catch(() => undefined);
    if (definition) definitions.push(definition);
    else unresolved.push(name);
  }
  link.send({ type: 'type_definitions', request_id: frame.request_id, definitions, unresolved });
}
