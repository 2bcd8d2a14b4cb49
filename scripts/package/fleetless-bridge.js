#!/usr/bin/env node
import { launchInstalled } from '../launcher/installed.js';

await launchInstalled(() => import('../../apps/bridge/src/main.ts'));
