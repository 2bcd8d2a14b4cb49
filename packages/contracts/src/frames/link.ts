import { z } from 'zod';

export const PROTOCOL_VERSION = 5;

export const CLOSE_CODES = {
  /** The platform cannot check the token just now. */
  tryAgainLater: 1013,
  superseded: 4000,
  helloTimeout: 4002,
  pongsMissed: 4003,
  robotDeleted: 4004,
  tokenRotated: 4005,
} as const;

/** What the platform takes in one frame. */
export const MAX_BRIDGE_FRAME_BYTES = 2 * 1024 * 1024;
/** What a bridge takes in one frame. */
export const MAX_PLATFORM_FRAME_BYTES = 1024 * 1024;
export const MAX_SNAPSHOT_BYTES = 1.5 * 1024 * 1024;

/** The headers of an asset upload, beside the bearer token. */
export const UPLOAD_HEADERS = {
  kind: 'x-fleetless-asset-kind',
  name: 'x-fleetless-asset-name-encoded',
  syncId: 'x-fleetless-sync-id',
} as const;

/** The name under which a robot's URDF is uploaded. */
export const URDF_NAME = 'robot_description';

/** A slug, or the id of a job, request or sync. Whether it names anything is for the receiver to say. */
export const identifier = z.string().min(1, { abort: true }).max(200);

const LAST_DATE_MS = 8.64e15;
export const epochMs = z.number().min(0).max(LAST_DATE_MS).overwrite(Math.floor);

/** Another bridge may leave out what it has nothing to say about, and that must not cost us the frame. */
export function orNull<T extends z.ZodType>(schema: T): z.ZodDefault<z.ZodNullable<T>> {
  return schema.nullable().default(null);
}
