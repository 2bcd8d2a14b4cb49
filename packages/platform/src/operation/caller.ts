import type { ApprovalLevel } from '@fleetless/contracts/config';
import type { ConnectionKind, Tier } from '@fleetless/db';

export const PERMISSIONS = ['robots:control', 'console:read', 'console:write'] as const;
export type Permission = (typeof PERMISSIONS)[number];

/** `console` is the REST API with a session cookie; `web` is a server-rendered page. */
export type Door = 'mcp' | 'rest' | 'console' | 'web' | 'bridge' | 'cli';

export interface Actor {
  type: 'user' | 'server_key' | 'operator' | 'robot' | 'system';
  id: string | null;
  /** A person's email, or the name of a key or a robot. */
  name: string;
}

/** Who is calling, as the database had it when this request arrived. */
export interface Caller {
  orgId: string;
  actor: Actor;
  door: Door;
  /** Null for everyone but the org's admins. */
  tier: Tier | null;
  passesMcpGate: boolean;
  /** Null for the operator's command line. */
  connection: {
    id: string;
    kind: ConnectionKind;
    name: string;
    clientId: string | null;
    permissions: string[];
    appId: string | null;
    roleId: string | null;
  } | null;
  approvalFloor: ApprovalLevel;
  accessVersion: number;
  fleetVersion: number;
}
