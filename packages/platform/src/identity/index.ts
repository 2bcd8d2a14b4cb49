import { createGroup, deleteGroup, getGroup, listGroups, updateGroup } from './groups.ts';
import { deleteUser, getUser, listUsers, putTier, updateUser } from './users.ts';

export { createGroup, findGroup, updateGroup } from './groups.ts';
export { createUser, findUser, findUserToChange, quotedEmail, standingOf, userId, userTarget } from './people.ts';
export { updateUser } from './users.ts';

export const identityOperations = [
  listGroups,
  getGroup,
  createGroup,
  updateGroup,
  deleteGroup,
  listUsers,
  getUser,
  updateUser,
  deleteUser,
  putTier,
] as const;
