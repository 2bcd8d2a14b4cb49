// @fastify/static with its defaults, serving one folder.

import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';

const [port, root = ''] = process.argv.slice(2);

await Fastify()
  .register(fastifyStatic, { root })
  .listen({ port: Number(port), host: '127.0.0.1' });
console.log('ready');
