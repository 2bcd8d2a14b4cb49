import type { FastifyInstance } from 'fastify';

export async function listen(app: FastifyInstance, host: string, port: number, setting: string): Promise<void> {
  await app.listen({ host, port, backlog: 8192 }).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== 'EADDRINUSE') throw cause;
    throw new Error(`Port ${port} is in use. Stop what uses it, or set ${setting} to another.`, { cause });
  });
}
