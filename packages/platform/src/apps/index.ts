import { createApp, deleteApp, getApp, listApps, updateApp } from './apps.ts';
import { deleteAssignment, listAssignments, putAssignment } from './assignments.ts';
import { explainAccess } from './explain.ts';
import { moveApp, previewAppMove } from './move.ts';
import { createAppClient, deleteAppClient, listAppClients } from './oauth-clients.ts';
import { getRolePermissions, putRolePermissions } from './permissions.ts';
import { previewRole } from './preview.ts';
import { createRole, deleteRole, listRoles, renameRole } from './roles.ts';
import { createServerKey, listServerKeys, revokeServerKey, rotateServerKey } from './server-keys.ts';

export { createApp } from './apps.ts';
export { putAssignment } from './assignments.ts';
export { putRolePermissions } from './permissions.ts';
export { branding } from './records.ts';

export const appOperations = [
  explainAccess,
  listAssignments,
  putAssignment,
  deleteAssignment,
  listApps,
  getApp,
  createApp,
  updateApp,
  previewAppMove,
  moveApp,
  deleteApp,
  listAppClients,
  createAppClient,
  deleteAppClient,
  listRoles,
  createRole,
  renameRole,
  deleteRole,
  getRolePermissions,
  putRolePermissions,
  previewRole,
  listServerKeys,
  createServerKey,
  rotateServerKey,
  revokeServerKey,
] as const;
