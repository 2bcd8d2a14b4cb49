// Every query that comes before a tenant is known, or spans tenants, is in this folder. These run as the tables' owner,
// to whom row-level security does not apply. Everything else goes through `inOrg`.

import { blobQueries } from './blobs.ts';
import { callLogQueries } from './call-log.ts';
import { gateQueries } from './gate.ts';
import { housekeepingQueries } from './housekeeping.ts';
import { jobQueries } from './jobs.ts';
import { linkQueries } from './links.ts';
import { oauthClientQueries } from './oauth-clients.ts';
import { oauthTokenQueries } from './oauth-tokens.ts';
import { openWorkQueries } from './open-work.ts';
import { orgQueries } from './orgs.ts';
import type { Owner } from './owner.ts';
import { partitionQueries } from './partitions.ts';
import { replicaQueries } from './replicas.ts';
import { signInQueries } from './sign-in.ts';
import { telemetryQueries } from './telemetry.ts';
import { throttleQueries } from './throttles.ts';

export type CrossTenant = ReturnType<typeof crossTenantQueries>;

// oxlint-disable-next-line typescript/explicit-module-boundary-types -- the type is derived from this list
export function crossTenantQueries(owner: Owner) {
  const partitions = partitionQueries(owner);
  return {
    partitions,
    orgs: orgQueries(owner),
    gate: gateQueries(owner),
    callLog: callLogQueries(owner, partitions),
    housekeeping: housekeepingQueries(owner),
    openWork: openWorkQueries(owner),
    replicas: replicaQueries(owner),
    jobs: jobQueries(owner),
    links: linkQueries(owner),
    telemetry: telemetryQueries(owner, partitions),
    blobs: blobQueries(owner),
    oauthClients: oauthClientQueries(owner),
    oauthTokens: oauthTokenQueries(owner),
    signIn: signInQueries(owner),
    throttles: throttleQueries(owner),
  };
}
