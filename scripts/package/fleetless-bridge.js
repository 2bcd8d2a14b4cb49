#!/usr/bin/env node
import '../launcher/check-node.js';

const { launchInstalled } = await import('../launcher/installed.ts');
await launchInstalled(() => import('../../apps/bridge/src/main.ts'));
