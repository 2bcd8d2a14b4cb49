#!/usr/bin/env node
import '../launcher/check-node.js';

const { launchInstalled } = await import('../launcher/installed.ts');
const { providePostgresForServer } = await import('../launcher/toolchain.ts');
await launchInstalled(async () => {
  await providePostgresForServer();
  await import('../../apps/server/src/cli/main.ts');
});
