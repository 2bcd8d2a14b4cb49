import type { FastifyInstance } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { usePages } from '../pages/index.ts';
import { serveHandOff } from './hand-off.ts';
import { serveFirstOrg, serveInvitations } from './joining.ts';
import { serveReset } from './reset.ts';
import { serveSignIn } from './sign-in.ts';
import { serveSignOut } from './sign-out.ts';

/** The one login, for AI tools, the console, apps and our own pages, and every link that leads to an account. */
export async function loginDoor(pages: FastifyInstance, options: DoorOptions): Promise<void> {
  await usePages(pages, options.settings);
  serveSignIn(pages, options);
  serveHandOff(pages, options);
  serveSignOut(pages, options);
  serveReset(pages, options);
  serveInvitations(pages, options);
  serveFirstOrg(pages, options);
}
