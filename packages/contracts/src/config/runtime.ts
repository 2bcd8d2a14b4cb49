// What is needed to act on a configuration that is already valid. A robot imports this, and so loads no YAML parser.
export { type BridgeDocument, bridgeDocument, bridgeDocumentSchema } from './bridge-document.ts';
export { didYouMean } from './checks/finding.ts';
export { lookUp, memberOf, messageOf, primitiveName } from './checks/ros-types.ts';
export {
  type CameraExposure,
  type CommandExposure,
  type DatapointExposure,
  type Exposure,
  type ExposureKind,
  exposuresOf,
  isCommand,
  type PublisherExposure,
  personalOf,
} from './exposures.ts';
export { isRecord, own, type PathSegment, parseFieldPath, selectField } from './field-path.ts';
export { fullTypeName, slugSchema } from './names.ts';
export { integerBounds, parameterSchema } from './parameter-schema.ts';
export { INTEGER_RANGES, type Parameter, valueKindOf } from './parameter-types.ts';
export { checkParameters, type Params, renderMessage, wireParameters } from './parameters.ts';
export { Sampler } from './sampler.ts';
export {
  type Alert,
  APPROVAL_LEVELS,
  type ApprovalLevel,
  type Guard,
  type Personal,
  type RobotConfig,
} from './schema.ts';
export { bodyOf } from './template.ts';
