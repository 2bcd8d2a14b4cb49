import { UPLOAD_HEADERS } from '@fleetless/contracts/frames';
import { describe, expect, test } from 'vitest';
import { robotWithFiles, uploadHeaders, urdfNaming } from '../assets/files.ts';
import { rawRobot } from '../harness/raw-robot.ts';
import { CALLBACK, registeredClient } from '../oauth/oauth-client.ts';
import type { CappedWorld } from './capped-world.ts';
import { expectNoFailure, FORM, JSON_BODY } from './send.ts';
import {
  BAD_TEXT,
  type Fields,
  FLOOD,
  nested,
  share,
  spoilFields,
  spoilHeaders,
  spoilJson,
  withFlood,
} from './spoil.ts';

interface Endpoint {
  routes: string[];
  expectToHold(world: CappedWorld): Promise<void>;
}

const MESH = 'package://rover/wheel.stl';
const ENTITIES = Array.from({ length: 10 }, (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`);
const BAD_FILES: [name: string, content: string][] = [
  ['robot.urdf', `<!DOCTYPE robot [<!ENTITY e0 "x">${ENTITIES.join('')}]>${urdfNaming('&e10;')}`],
  ['robot.urdf', `<robot>${'<a>'.repeat(20_000)}${'</a>'.repeat(20_000)}</robot>`],
  ['robot.urdf', `<robot name="wide">${'<a/>'.repeat(50_000)}</robot>`],
  ['robot.urdf', urdfNaming('\0', '%', '../../..', '&#0;', '&#xD800;', 'x'.repeat(3000))],
  ['a.dae', `<COLLADA>${'<image><init_from>%</init_from><init_from>\0'.repeat(1000)}`],
  ['a.obj', `mtllib \0 % ${'x '.repeat(100_000)}`],
  ['a.mtl', `map_Kd ${'-o '.repeat(100_000)}\nmap_Kd \0`],
  ['a.gltf', '{"buffers": [null, {"uri": "%"}, {"uri": "\\u0000\\ud800"}], "images": 1}'],
  ['a.gltf', '['.repeat(100_000)],
  ['a.gltf', `{"buffers": [${'1,'.repeat(1_000_000)}1]}`],
  ['a.glb', 'glTF\x02\0\0\0\x7f\x7f\x7f\x7f\x7f\x7f\x7f\x7fJSON{'],
];

async function expectUploadsToHold(world: CappedWorld, path: string, credentials: Record<string, string>) {
  const upload = (headers: object, body: string) =>
    expectNoFailure(world.url, `POST ${path}`, { headers: { ...credentials, ...headers }, body });
  const valid = { ...credentials, ...uploadHeaders(MESH), 'content-type': 'model/stl' };
  expect((await upload(valid, 'solid')).status).toBe(200);
  for (const headers of share(spoilHeaders(valid))) await upload(headers, 'solid');
  return upload;
}

async function expectBodiesToHold(world: CappedWorld, route: string, valid: Fields) {
  await Promise.all(spoilFields(valid).map((body) => expectNoFailure(world.url, route, { headers: FORM, body })));
  for (const bad of BAD_TEXT) {
    await expectNoFailure(world.url, route, {
      headers: { ...FORM, authorization: `Basic ${btoa(`${bad}:${bad}`)}` },
      body: '',
    });
  }
}

/** The routes that take input of their own, and are neither an operation nor a form. */
export const ENDPOINTS: Record<string, Endpoint> = {
  'the envelope of an MCP request': {
    routes: ['POST /', 'POST /mcp', 'POST /mcp/'],
    async expectToHold(world) {
      const { token } = await (await world.org()).owner.mcp();
      const send = (body: string, headers = {}) =>
        expectNoFailure(world.url, 'POST /mcp', {
          headers: { ...JSON_BODY, authorization: `Bearer ${token}`, ...headers },
          body,
        });
      const clientInfo = { name: 'Tool', version: '1' };
      const _meta = {
        'io.modelcontextprotocol/protocolVersion': '2026-07-28',
        'io.modelcontextprotocol/clientInfo': clientInfo,
        'io.modelcontextprotocol/clientCapabilities': { elicitation: {} },
      };
      const name = 'console_group_create';
      const modern = { 'mcp-protocol-version': '2026-07-28', 'mcp-method': 'tools/call', 'mcp-name': name };
      const answer = {
        requestState: 'state',
        inputResponses: { approval: { action: 'accept', content: { approve: true } } },
      };
      const confirming = { name: 'Crew', confirmation_token: 'mcp_cf_x', acknowledge_warnings: true };
      const requests = [
        [{ method: 'initialize', params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo } }],
        [{ method: 'tools/list', params: { cursor: 'next' } }],
        [{ method: 'tools/call', params: { name, arguments: confirming } }],
        [{ method: 'tools/call', params: { name, arguments: { name: 'Crew' }, _meta, ...answer } }, modern],
      ] as const;

      for (const [fields, headers] of requests) {
        const valid = { jsonrpc: '2.0', id: 1, ...fields };
        await Promise.all(
          [...share(spoilJson(valid)), [valid, valid]].map((body) => send(JSON.stringify(body), headers)),
        );
        await Promise.all(spoilHeaders({ ...headers }).map((bad) => send(JSON.stringify(valid), bad)));
      }
      for (const body of ['', '{', '['.repeat(100_000)]) await send(body);
      const flooded = { ..._meta, 'io.modelcontextprotocol/clientInfo': { ...clientInfo, icons: FLOOD } };
      await send(withFlood({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, _meta: flooded } }), modern);
    },
  },

  'an authorization request': {
    routes: ['GET /oauth/authorize'],
    async expectToHold(world) {
      const more = {
        resource: `${world.url}/mcp`,
        scope: 'mcp',
        prompt: 'consent',
        login_hint: 'hint',
        response_mode: 'query',
      };
      const { searchParams } = new URL((await registeredClient(world)).authorizeUrl(more));
      for (const query of spoilFields(Object.fromEntries(searchParams))) {
        await expectNoFailure(world.url, `GET /oauth/authorize?${query}`, { headers: { accept: 'text/html' } });
      }
    },
  },

  'a request for a token, or to revoke one': {
    routes: ['POST /oauth/token', 'POST /oauth/revoke'],
    async expectToHold(world) {
      const [{ owner }, client] = [await world.org(), await registeredClient(world)];
      const { refresh_token } = await client.connect(owner);
      const asking = { client_id: client.id, resource: `${world.url}/mcp` };
      const code = { code: await client.code(owner), code_verifier: 'v'.repeat(43), redirect_uri: CALLBACK };
      const revoking = { token: 'unknown', token_type_hint: 'refresh_token', client_secret: '' };

      await expectBodiesToHold(world, 'POST /oauth/token', { grant_type: 'authorization_code', ...asking, ...code });
      await expectBodiesToHold(world, 'POST /oauth/token', {
        ...asking,
        scope: 'unknown',
        refresh_token,
        grant_type: 'refresh_token',
      });
      await expectBodiesToHold(world, 'POST /oauth/revoke', { client_id: client.id, ...revoking });
    },
  },

  'a registration': {
    routes: ['POST /oauth/register'],
    async expectToHold(world) {
      const valid = { client_name: 'Tool', redirect_uris: [CALLBACK] };
      const fields = [
        ...Object.keys(valid),
        'grant_types',
        'token_endpoint_auth_method',
        'scope',
        'client_uri',
        'jwks',
      ];
      const values = [
        null,
        1.5,
        'a\0b',
        '\ud800',
        [`${CALLBACK}\0`],
        [`${CALLBACK}\ud800`],
        [null],
        nested(1000),
        { toString: 1 },
      ];
      for (const metadata of [
        ...values,
        ...share(fields.flatMap((name) => values.map((value) => ({ ...valid, [name]: value })))),
      ]) {
        const body = JSON.stringify(metadata);
        const { status } = await expectNoFailure(world.url, 'POST /oauth/register', { headers: JSON_BODY, body });
        expect(status, body.slice(0, 300)).toBeOneOf([201, 400]);
      }
    },
  },

  "an admin's upload": {
    routes: ['POST /api/robots/:robot_id/assets'],
    async expectToHold(world) {
      const org = await world.org();
      const { path } = await robotWithFiles(world, org);
      const upload = await expectUploadsToHold(world, `${path}/assets`, org.api.credentials);
      for (const [name, content] of BAD_FILES) {
        await upload(uploadHeaders(name), content);
        const link = name.endsWith('.urdf') && (await org.api.call(`GET ${path}/urdf/link`)).body.url;
        if (link) await expectNoFailure(world.url, `GET ${new URL(link).pathname}`);
      }
      await org.api.ok(`GET ${path}/assets`);
    },
  },

  "a robot's upload": {
    routes: ['POST /api/bridge/assets'],
    async expectToHold(world) {
      const org = await world.org();
      const { id, token } = await org.robot();
      const link = await rawRobot(world.url, token);
      link.send({ type: 'assets_available', urdf: true, meshes: [MESH] });
      await org.api.ok(`POST /api/robots/${id}/assets/sync`);
      const request = await link.frame('asset_request');
      const credentials = { authorization: `Bearer ${request.token}`, [UPLOAD_HEADERS.syncId]: request.sync_id };

      await expectUploadsToHold(world, '/api/bridge/assets', credentials);
      await org.api.ok(`GET /api/robots/${id}/assets/sync/${request.sync_id}`);
      await link.hangUp();
    },
  },

  'a download': {
    routes: ['GET /api/asset-links/*', 'GET /api/robots/:robot_id/assets/:asset_id'],
    async expectToHold(world) {
      const org = await world.org();
      const { path, ids, linkTo } = await robotWithFiles(world, org, { [MESH]: 'solid' });
      const link = new URL(await linkTo(MESH)).pathname;
      for (const route of [`GET ${link}`, `GET ${path}/assets/${ids[MESH]}`]) {
        for (const range of [
          ...spoilHeaders({ range: 'bytes=1-2' }),
          ...BAD_TEXT.map((bad) => ({ range: `bytes=${bad}-` })),
        ]) {
          await expectNoFailure(world.url, route, { headers: { ...org.api.credentials, ...range } });
        }
      }
      for (const bad of [...BAD_TEXT, '..', '%2e%2e%2f']) await expectNoFailure(world.url, `GET ${link}/${bad}`);
    },
  },
};

export function describeEndpoints(world: CappedWorld) {
  describe('no endpoint fails, whatever is sent as', () => {
    test.for(Object.entries(ENDPOINTS))('%s', ([, { expectToHold }]) => expectToHold(world));
  });
}
