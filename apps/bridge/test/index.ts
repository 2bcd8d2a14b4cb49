export { bridgeProcess } from './bridge-process.ts';
export { standInRosbridge } from './rosbridge-stand-in/index.ts';
