const PASSED_ON = [
  'client_id',
  'redirect_uri',
  'response_type',
  'response_mode',
  'state',
  'code_challenge',
  'code_challenge_method',
  'login_hint',
];
const PROMPTS = ['none', 'login', 'consent'];

/**
 * An authorization request as oidc-provider should see it. The scope is ours to choose, and without `openid` it would
 * refuse the OpenID parameters that general-purpose libraries always send. RFC 6749 §3.1 has them ignored.
 */
export function authorizeQuery(asked: URLSearchParams): URLSearchParams {
  const query = new URLSearchParams([...asked].filter(([name]) => PASSED_ON.includes(name)));

  const prompts = (asked.get('prompt') ?? '').split(' ').filter((prompt) => PROMPTS.includes(prompt));
  // We keep no time of the last login, so the only age that we can promise is none.
  if (asked.get('max_age') && !prompts.includes('none')) prompts.push('login');
  query.set('prompt', prompts.join(' '));

  // RFC 8707 lets it repeat, which oidc-provider allows only for its own parameters.
  query.set('resource', asked.getAll('resource').join(' '));
  return query;
}
