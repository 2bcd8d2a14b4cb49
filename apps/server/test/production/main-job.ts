import { expect } from 'vitest';
import { uploadHeaders } from '../assets/files.ts';
import { formBrowser, signIn } from '../harness/browser.ts';
import { type Json, mcpClient, restClient } from '../harness/clients.ts';
import type { World } from '../harness/world.ts';
import { registeredClient } from '../oauth/oauth-client.ts';

export const PASSWORD = 'the password of the demo accounts';

/** Registers a client and signs in through the pages, as an AI tool does. */
export async function connectAs(url: string, email: string) {
  // Registering and redeeming use nothing of a world but its address.
  const client = await registeredClient({ url } as World);
  const callback = await signIn(client.authorizeUrl(), { email, password: PASSWORD, permissions: ['robots:control'] });
  const { body } = await client.redeem(callback.searchParams.get('code')!);
  const mcp = mcpClient(url, body.access_token);
  const { robots } = await mcp.ok('robots_list');
  const robot_id: string = robots.find(({ name }: Json) => name === 'rover')?.id;
  return { ...mcp, robot_id, refresh: () => client.refresh(body.refresh_token) };
}

export type Connected = Awaited<ReturnType<typeof connectAs>>;

/** Signs Acme's owner in to the console. */
export async function openConsole(url: string) {
  const browser = formBrowser(url);
  const passwordPage = await (await browser.open('/console')).submit({ email: 'owner@acme.example' });
  const page = await passwordPage.submit({ password: PASSWORD });
  return { page, api: restClient(url, { cookie: browser.cookies(), origin: url }) };
}

/** Reads the rover, drives it with a proposal and its confirmation, and sees it arrive. */
export async function doMainJob({ ok, call, robot_id }: Connected) {
  const battery = async () => (await call('datapoint_read', { robot_id, slug: 'battery' })).data;
  await expect.poll(battery).toMatchObject({ value: expect.any(Number), online: true });

  const drive = { robot_id, slug: 'drive_to', params: { target_x: 1, target_y: 0.5 }, patience_ms: 1000 };
  const { data: proposal } = await call('action_start', drive);
  expect(proposal).toMatchObject({ status: 'confirmation_required' });
  const { data: started } = await call('action_start', { ...drive, confirmation_token: proposal.confirmation_token });
  const { job } = await ok('job_get', { robot_id, job_id: started.result.job.id, wait_ms: 30_000 });
  expect(job.state).toBe('succeeded');

  const pose = async () => (await ok('datapoint_read', { robot_id, slug: 'pose' })).value;
  await expect.poll(pose).toMatchObject({ x: expect.closeTo(1, 0), y: expect.closeTo(0.5, 1) });
  const { content } = await call('camera_snapshot', { robot_id, slug: 'camera' });
  expect(content).toContainEqual(expect.objectContaining({ type: 'image', mimeType: 'image/jpeg' }));
  return job;
}

export const MESH = 'solid wheel\nendsolid wheel\n';

/** Uploads a file for the robot as Acme's owner, and gives the function that fetches it through a new link. */
export async function uploadMesh(url: string, { ok, robot_id }: Connected) {
  const { api } = await openConsole(url);
  const headers = { ...api.credentials, ...uploadHeaders('wheel.stl') };
  const uploaded = await fetch(`${url}/api/robots/${robot_id}/assets`, { method: 'POST', headers, body: MESH });
  const { id: asset_id }: Json = await uploaded.json();
  return async () => (await fetch((await ok('asset_get', { robot_id, asset_id })).url)).text();
}
