export { redirectUri, redirectUriProblem } from './redirect-uri.ts';
