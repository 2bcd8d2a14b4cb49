// What a robot's files name. The bridge reads it to know what to send, and the platform to know what a link opens.
export { fileReferences } from './meshes.ts';
export { readUrdf, urdfReferences } from './urdf.ts';
