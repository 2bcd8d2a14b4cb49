import { Refusal } from '@fleetless/contracts/errors';
import { z } from 'zod';
import { type Context, defineLiveRead, media, robotId, slug } from '../operation/index.ts';
import { OFFLINE } from '../robots/index.ts';
import { counted, quoted } from '../runtime/index.ts';
import { definitionOf, type Frame } from './cameras.ts';
import { toJpeg } from './jpeg.ts';

const FRESH_MS = 2000;

export const takeSnapshot = defineLiveRead({
  tool: 'camera_snapshot',
  route: 'GET /api/robots/:robot_id/cameras/:slug/snapshot',
  access: 'robot',
  title: 'Look through a camera',
  description:
    'A fresh JPEG from a camera of the robot. If none can be had, you get the last one, and the caption starts with its age: tell the person.',
  input: z.strictObject({
    robot_id: robotId,
    slug: slug('A camera, from robot_describe.'),
    max_width: z.int().min(16).max(4096).optional().describe('In pixels. Without it, about 100 KB.'),
  }),
  output: media,
  async run(context, { robot_id, slug, max_width }) {
    const { robot, exposure } = await context.robots.exposure(robot_id, slug);
    if (exposure.kind !== 'camera') {
      const message = `${quoted(slug)} is of the kind ${exposure.kind}, not a camera. robot_describe gives each slug's kind.`;
      throw new Refusal('wrong_kind', message, { slug, kind: exposure.kind });
    }

    const taken = await context.cameras.take(context.caller.orgId, robot_id, slug);
    const live = taken === OFFLINE ? undefined : taken;
    const why = live
      ? `the camera has sent nothing new${live.error ? ` (${quoted(live.error)})` : ''}`
      : 'the robot is offline';
    const none = (reason: string): Refusal =>
      new Refusal('no_data', `${quoted(slug)} has no image: ${reason}. Try again later.`, { robot_id, slug });

    const frame = live?.frame ?? (await storedFrame(context, robot_id, slug));
    if (frame?.definition !== definitionOf(exposure)) throw none(why);
    const jpeg = await toJpeg(frame.image, max_width);
    if (!jpeg) throw none('what the robot sent is no readable JPEG or PNG');

    const ageMs = Math.max(0, context.clock.now() - frame.at);
    const at = new Date(frame.at).toISOString();
    const lead = live && ageMs <= FRESH_MS ? '' : `${inWords(ageMs)} old, since ${why}. `;
    return {
      type: 'image/jpeg',
      body: jpeg.data,
      caption: `${lead}Camera ${quoted(slug)} of ${quoted(robot.name)} at ${at}, ${jpeg.width}x${jpeg.height}, age_ms ${ageMs}.`,
      headers: { 'x-fleetless-age-ms': String(ageMs), 'x-fleetless-at': at },
    };
  },
});

async function storedFrame({ transaction }: Context, robot_id: string, slug: string): Promise<Frame | undefined> {
  const row = await transaction((db) => db.cameraFrame.findFirst({ where: { robot_id, slug } }));
  return row ? { image: row.image, at: row.received_at.getTime(), definition: row.definition } : undefined;
}

function inWords(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 120) return counted(seconds, 'second');
  if (seconds < 7200) return counted(Math.round(seconds / 60), 'minute');
  return seconds < 172_800 ? counted(Math.round(seconds / 3600), 'hour') : counted(Math.round(seconds / 86_400), 'day');
}
