import swagger, { type StaticDocumentSpec } from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { sessionCookie } from '../http/session.ts';
import { openApiDocument } from './openapi.ts';

/** The OpenAPI document, and a page to browse it that loads nothing from elsewhere. Neither needs a credential. */
export async function apiReference(app: FastifyInstance, { settings }: DoorOptions): Promise<void> {
  // The plugin's type knows OpenAPI 3.0 alone, but in this mode it only passes the document on.
  const document = openApiDocument(settings.publicUrl, sessionCookie(settings).name) as StaticDocumentSpec['document'];
  app.get('/api/openapi.json', () => document);

  await app.register(swagger, { mode: 'static', specification: { document } });
  await app.register(swaggerUi, {
    routePrefix: '/api/docs',
    theme: { title: 'Fleetless API' },
    uiConfig: { layout: 'BaseLayout', filter: true },
    staticCSP: "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; frame-ancestors 'none'",
  });
}
