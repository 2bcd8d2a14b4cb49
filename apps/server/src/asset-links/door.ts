import { Refusal } from '@fleetless/contracts/errors';
import { UPLOAD_HEADERS } from '@fleetless/contracts/frames';
import {
  downloadAsset,
  LINKS_PATH,
  openLink,
  UPLOAD_PATH,
  uploadAsAdmin,
  uploadAsBridge,
} from '@fleetless/platform/assets';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { bearerToken } from '../http/bearer.ts';
import { restCaller } from '../rest/caller.ts';
import { INERT, sendContent } from './send.ts';
import { uploadOf } from './upload.ts';

/** The bytes of assets, both ways: by link, by API credential, and from a robot's sync. */
export async function assetDoor(app: FastifyInstance, options: DoorOptions): Promise<void> {
  const { platform } = options;
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));
  app.addHook('onRequest', (request, reply, done) => {
    // An upload's own label is never used, so a malformed one is no reason to refuse it.
    delete request.headers['content-type'];
    reply.headers(INERT);
    done();
  });

  app.route<{ Params: { '*': string } }>({
    method: ['GET', 'HEAD'],
    url: `${LINKS_PATH}/*`,
    async handler(request, reply) {
      const [token = '', ...path] = request.params['*'].split('/');
      const content = await openLink(platform, token, path.length > 0 ? path.join('/') : undefined);
      if (content) return sendContent(request, reply, content);
      throw new Refusal('not_found', 'This link opens nothing. Links last 15 minutes: ask for a new one.');
    },
  });

  app.route<{ Params: { robot_id: string; asset_id: string } }>({
    method: ['GET', 'HEAD'],
    url: '/api/robots/:robot_id/assets/:asset_id',
    async handler(request, reply) {
      const caller = await restCaller(request, options);
      return sendContent(request, reply, await platform.run(downloadAsset, caller, { ...request.params }));
    },
  });

  app.post<{ Params: { robot_id: string } }>('/api/robots/:robot_id/assets', async (request) => {
    const caller = await restCaller(request, options);
    return uploadAsAdmin(platform, caller, request.params.robot_id, uploadOf(request));
  });

  app.post(UPLOAD_PATH, (request) => {
    const syncId = request.headers[UPLOAD_HEADERS.syncId]?.toString();
    return uploadAsBridge(platform, { token: bearerToken(request), syncId }, uploadOf(request));
  });
}

export function isAssetLink({ url }: FastifyRequest): boolean {
  return url.startsWith(`${LINKS_PATH}/`);
}

/** For a link that the router cannot decode. Routed again with no token, it gets the very 404 that all others get. */
export function refuseAssetLink({ raw, server }: FastifyRequest, reply: FastifyReply): void {
  raw.url = `${LINKS_PATH}/`;
  server.routing(raw, reply.raw);
}
