export { scheduleOauthCleanup } from './cleanup.ts';
export {
  audienceOf,
  findClient,
  isCentralLoopback,
  isClientId,
  isTrustedRedirect,
  type OauthClient,
  registerClient,
} from './clients.ts';
export { CODE_MS, findCode, saveCode, spendCode } from './codes.ts';
export { endConnection, GrantRefused, type Holder, liveConnection } from './connections.ts';
export { connectClient, consentRefusal, permissionsOnOffer } from './consent.ts';
export { redirectUri, redirectUriProblem } from './redirect-uri.ts';
export { endRequest, findRequest, REQUEST_MS, saveRequest } from './requests.ts';
export {
  ACCESS_TOKEN_MS,
  holderOfAccessToken,
  holderOfRefreshToken,
  issueTokens,
  REFRESH_TOKEN_MS,
  refreshTokens,
  revokeAccessToken,
} from './tokens.ts';
