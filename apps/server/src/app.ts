import { randomUUID } from 'node:crypto';
import cookie from '@fastify/cookie';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { accountDoor } from './account/door.ts';
import { approvalDoor } from './approvals/door.ts';
import { assetDoor, isAssetLink, refuseAssetLink } from './asset-links/door.ts';
import { bridgeDoor } from './bridge/door.ts';
import { consoleDoor } from './console/door.ts';
import type { DoorOptions } from './door.ts';
import { endConnectionsOnClose } from './http/connections.ts';
import { allowCrossOrigin } from './http/cors.ts';
import { answerErrors, MAX_BODY_BYTES, sendFailure } from './http/errors.ts';
import { serveHealth } from './http/health.ts';
import { logRequests } from './http/request-log.ts';
import { loginDoor } from './login/door.ts';
import { mcpDoor } from './mcp/door.ts';
import { oauthDoor } from './oauth/door.ts';
import { restDoor } from './rest/door.ts';
import { apiReference } from './rest/reference.ts';

export async function buildApp(options: DoorOptions, isReady: () => boolean = () => true): Promise<FastifyInstance> {
  const { platform, settings } = options;
  const loggerInstance: FastifyBaseLogger = platform.log;
  const app = Fastify({
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true, requestIdLogLabel: 'request_id' }),
    genReqId: () => randomUUID(),
    bodyLimit: MAX_BODY_BYTES,
    trustProxy: settings.trustProxy.length > 0 && settings.trustProxy,
    routerOptions: { maxParamLength: 2000 },
    frameworkErrors: (error, request, reply) =>
      isAssetLink(request) ? refuseAssetLink(request, reply) : sendFailure(error, request, reply),
    return503OnClosing: false,
  });
  answerErrors(app);
  endConnectionsOnClose(app);
  serveHealth(app, platform, isReady);
  await allowCrossOrigin(app, settings);

  // Outside the scope below, because the hot path needs no cookies and has a log of its own.
  await app.register(mcpDoor, options);
  await app.register(bridgeDoor, options);

  await app.register(async (doors) => {
    logRequests(doors);
    await doors.register(cookie);
    await doors.register(restDoor, options);
    await doors.register(assetDoor, options);
    await doors.register(oauthDoor, options);
    await doors.register(loginDoor, options);
    await doors.register(accountDoor, options);
    await doors.register(approvalDoor, options);
    await doors.register(apiReference, options);
    await doors.register(consoleDoor, options);
  });
  return app;
}
