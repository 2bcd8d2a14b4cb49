import { listUserConnections, revokeUserConnection } from './connections.ts';
import { createGroup, deleteGroup, getGroup, listGroups, updateGroup } from './groups.ts';
import { createInvitation, listInvitations, reissueInvitation, revokeInvitation } from './invitations.ts';
import { moveUser, previewUserMove } from './move.ts';
import { deleteUser, getUser, listUsers, putTier, updateUser } from './users.ts';

export { domainOf, missingProof } from './address-proof.ts';
export { assignment, findAssignments, roleGrants } from './assignment.ts';
export { scheduleIdentityCleanup } from './cleanup.ts';
export { faultsIn, findRoles, roleInApp } from './granted-roles.ts';
export { createGroup, findGroup } from './groups.ts';
export {
  createUser,
  createUserAsOperator,
  findUser,
  findUserToChange,
  type Person,
  quotedEmail,
  standingOf,
  userId,
  userTarget,
} from './people.ts';

export const identityOperations = [
  listGroups,
  getGroup,
  createGroup,
  updateGroup,
  deleteGroup,
  listUsers,
  getUser,
  updateUser,
  previewUserMove,
  moveUser,
  deleteUser,
  putTier,
  listUserConnections,
  revokeUserConnection,
  listInvitations,
  createInvitation,
  reissueInvitation,
  revokeInvitation,
] as const;
