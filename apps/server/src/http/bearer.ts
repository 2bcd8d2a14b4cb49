import type { FastifyRequest } from 'fastify';

export function bearerToken({ headers }: FastifyRequest): string | undefined {
  return headers.authorization?.match(/^Bearer +(\S+)$/i)?.[1];
}

/** The WWW-Authenticate of a 401 (RFC 6750 §3). A request that sent no bearer token is told of no error. */
export function bearerChallenge({ headers }: FastifyRequest, parameters = 'realm="Fleetless"'): string {
  return `Bearer ${/^Bearer\b/i.test(headers.authorization ?? '') ? 'error="invalid_token", ' : ''}${parameters}`;
}
