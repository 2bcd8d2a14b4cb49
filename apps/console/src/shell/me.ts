import type { Output } from '../api/client.ts';
import { provided } from '../ui/provided.ts';

/** The admin who is signed in. */
export const [MeContext, useMe] = provided<Output<'GET /api/auth/me'> & { isOwner: boolean }>();
