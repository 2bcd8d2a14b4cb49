import { defineConfig } from 'prisma/config';

// Prisma would download its native schema engine, which generating never runs. Naming any file stops that.
process.env.PRISMA_SCHEMA_ENGINE_BINARY ??= process.execPath;

export default defineConfig({
  schema: '../../prisma/schema',
  migrations: { path: '../../prisma/migrations' },
});
