#!/usr/bin/env node
import { launchInstalled } from '../launcher/installed.js';
import { providePostgresForServer } from '../launcher/toolchain.js';

await launchInstalled(async () => {
  await providePostgresForServer();
  await import('../../apps/server/src/cli/main.ts');
});
