export { BadFrame, encodeFrame, parseBridgeFrame, parsePlatformFrame, UNTIL_FIRST_FAULT } from './codec.ts';
export { isFixedCode } from './error-codes.ts';
export {
  type BridgeFrame,
  type BridgeFrameInput,
  bridgeFrame,
  CANCEL_CODES,
  type JobReport,
} from './from-bridge.ts';
export { MAX_TYPES_PER_REQUEST, type PlatformFrame } from './from-platform.ts';
export { type RosGraph, rosGraph, type TypeDefinition, type TypeField, typeDefinition } from './graph.ts';
export { numberOf, parseJson, stringifyJson } from './json.ts';
export {
  CLOSE_CODES,
  MAX_BRIDGE_FRAME_BYTES,
  MAX_PLATFORM_FRAME_BYTES,
  MAX_SNAPSHOT_BYTES,
  PROTOCOL_VERSION,
  UPLOAD_HEADERS,
  URDF_NAME,
} from './link.ts';
export { encodeSnapshot, parseSnapshot, type Snapshot } from './snapshot.ts';
