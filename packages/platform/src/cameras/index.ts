import type { Cameras } from './cameras.ts';

export { createCameras } from './cameras.ts';
export { takeSnapshot } from './snapshot.ts';

declare module '../operation/context.ts' {
  interface Services {
    cameras: Cameras;
  }
}
