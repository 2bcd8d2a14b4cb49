import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { exampleConfig, simulate, startBridge } from 'fleetless-bridge';
import getPort from 'get-port';
import { uploadAsset } from '../harness/assets.ts';
import { pick } from '../harness/load.ts';
import { openSite, type Site } from '../harness/site.ts';
import { makeTenant, type Tenant } from '../harness/tenant.ts';
import { seedPast } from './seed.ts';

export const ROVER_SOURCE = exampleConfig('rover');

const URDF = `<robot name="rover"><link name="base"><visual><geometry><mesh filename="base.stl"/></geometry></visual></link></robot>`;

/** An org with a past, on a server of its own. Its fleet is offline but for one simulated rover. */
export interface Org extends Tenant, AsyncDisposable {
  site: Site;
  /** An identity provider that answers discovery. */
  issuer: string;
  /** The rover, a member and the group, app and role that all members share: each under its name as an input. */
  ids: Record<'robot_id' | 'asset_id' | 'job_id' | 'user_id' | 'group_id' | 'app_id' | 'role_id', string>;
}

export async function openOrg(size: number): Promise<Org> {
  await using opening = new AsyncDisposableStack();
  const provider = opening.use(await startProvider());
  const site = opening.use(await openSite({ FLEETLESS_PRIVATE_HOSTS: '127.0.0.1' }));
  const tenant = await makeTenant(site, { people: size, robots: size - 1 });
  const { api } = tenant;

  const rover = await api<{ id: string; token: string }>('POST /api/robots', { name: 'rover' });
  const path = `/api/robots/${rover.id}`;
  await api(`PUT ${path}/config/draft`, { source: ROVER_SOURCE });
  await api(`POST ${path}/config/publish`);
  await seedPast(site, rover.id);

  const bridge = startBridge({ url: site.url, token: rover.token, driver: simulate('rover') });
  opening.defer(() => bridge.stop());
  await bridge.ready;
  while ((await api<{ applied_version: number | null }>(`GET ${path}`)).applied_version !== 1) await sleep(50);
  await api(`POST ${path}/introspection/refresh`);
  const { job } = await api<{ job: { id: string } }>(`POST ${path}/commands/set_lights`, { params: { enabled: true } });
  const asset_id = await uploadAsset(site, tenant, rover.id, { kind: 'mesh', name: 'base.stl', body: 'solid' });
  await uploadAsset(site, tenant, rover.id, { kind: 'urdf', name: 'robot_description', body: URDF });
  const member = await site.sql<Record<'user_id' | 'group_id' | 'app_id' | 'role_id', string>>(
    'SELECT user_id, group_id, app_id, role_id FROM assignments WHERE user_id = $1',
    [pick(tenant.people, 0).id],
  );

  const opened = opening.move();
  return {
    ...tenant,
    site,
    issuer: provider.issuer,
    ids: { robot_id: rover.id, asset_id, job_id: job.id, ...pick(member, 0) },
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}

async function startProvider(): Promise<{ issuer: string } & AsyncDisposable> {
  const port = await getPort();
  const issuer = `http://127.0.0.1:${port}`;
  const endpoints = ['authorization_endpoint', 'token_endpoint', 'jwks_uri'].map((name) => [name, `${issuer}/${name}`]);
  const server = createServer((_request, response) => {
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ issuer, ...Object.fromEntries(endpoints) }));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { issuer, [Symbol.asyncDispose]: () => server[Symbol.asyncDispose]() };
}
