import { createApp, deleteApp, getApp, listApps, updateApp } from './apps.ts';
import { deleteAssignment, listAssignments, putAssignment } from './assignments.ts';
import { getRolePermissions, putRolePermissions } from './permissions.ts';

export { createApp } from './apps.ts';
export { putAssignment } from './assignments.ts';
export { putRolePermissions } from './permissions.ts';

export const appOperations = [
  listAssignments,
  putAssignment,
  deleteAssignment,
  listApps,
  getApp,
  createApp,
  updateApp,
  deleteApp,
  getRolePermissions,
  putRolePermissions,
] as const;
