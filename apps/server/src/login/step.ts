import type { Refusal } from '@fleetless/contracts/errors';
import { brandOfClient } from '@fleetless/platform/federation';
import type { FastifyReply } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { takeFlash } from '../pages/index.ts';
import { flowOf } from './flow.ts';
import type { Step } from './views.ts';

/** What each page of the login needs in order to be drawn. */
export async function stepOf(reply: FastifyReply, { platform }: DoorOptions, refusal?: Refusal): Promise<Step> {
  const flow = flowOf(reply.request);
  const flash = await takeFlash(reply, platform);
  return { reply, flow, refusal, brand: await brandOfClient(platform, flow.app), message: flash?.message };
}
