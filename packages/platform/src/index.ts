export { operations } from './catalog.ts';
export { openPlatform, type Platform, type PlatformOptions } from './platform.ts';
