import { z } from 'zod';

export const SLUG = /^[a-z][a-z0-9]*(?:_[a-z0-9]+)*$/;
export const SLUG_RULE =
  'A name has 2 to 63 characters: a lowercase letter, then lowercase letters and digits, with single underscores between words.';

export const RESERVED_SLUGS = ['bridge_state', 'robot_details', 'history'];

/** The grammar of slugs, and of parameter, message and alert names. */
export const slugSchema = z
  .string()
  .min(2, { error: SLUG_RULE, abort: true })
  .max(63, { error: SLUG_RULE, abort: true })
  .regex(SLUG, { error: SLUG_RULE, abort: true });

export function isSlug(name: string): boolean {
  return slugSchema.safeParse(name).success;
}

/** The nearest valid name to what somebody wrote, such as `target_x` for `x` and `cmd_vel` for `/cmdVel`. */
export function toSlug(text: string): string {
  const words = text
    .replace(/([a-z0-9])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const slug = words?.join('_') ?? 'value';
  return (/^[a-z]./.test(slug) ? slug : `target_${slug}`).slice(0, 63).replace(/_$/, '');
}

export const rosName = z
  .string()
  .max(255)
  .regex(/^\/?[A-Za-z_]\w*(?:\/[A-Za-z_]\w*)*$/, 'A ROS name looks like /base/cmd_vel.')
  .transform((name) => (name.startsWith('/') ? name : `/${name}`));

export type TypeKind = 'msg' | 'srv' | 'action';

/** ROS 1 and people leave out the middle of `sensor_msgs/msg/Range`. */
export function fullTypeName(name: string, kind: TypeKind): string {
  return name.replace(/^(\w+)\/(\w+)$/, `$1/${kind}/$2`);
}

export function rosType(kind: TypeKind): z.ZodType<string, string> {
  return z
    .string()
    .max(255)
    .regex(new RegExp(`^[a-z][a-z0-9_]*/(?:${kind}/)?[A-Za-z]\\w*$`), `This type looks like package/${kind}/Name.`)
    .transform((name) => fullTypeName(name, kind));
}
