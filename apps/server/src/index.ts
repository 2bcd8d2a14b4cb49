export { type Server, type ServerOptions, startServer } from './server.ts';
export { parseSettings, type ServerSettings } from './settings.ts';
