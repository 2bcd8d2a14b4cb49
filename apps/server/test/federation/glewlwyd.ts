import { spawn } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { lstatSync } from 'node:fs';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, type TestContext } from 'vitest';
import { restClient } from '../harness/clients.ts';
import { freePort } from '../harness/world.ts';

/** Debian's glewlwyd, an independent OpenID provider, on a new database until the test ends. */
export async function startGlewlwyd({ skip }: Pick<TestContext, 'skip'>) {
  const root = process.env.FLEETLESS_TEST_GLEWLWYD;
  if (!root) {
    const reason =
      "FLEETLESS_TEST_GLEWLWYD is not set. Point it at Debian's glewlwyd packages, unpacked as in .ci/peers.sh.";
    if (process.env.CI) throw new Error(reason);
    console.warn(`Skipped: ${reason}`);
    return skip(reason);
  }
  const folder = await mkdtemp(join(tmpdir(), 'fleetless-glewlwyd-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;

  const server = spawn(join(root, 'usr/bin/glewlwyd'), [`--config-file=${await install(root, folder, port)}`], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(server, 'exit');
  onTestFinished(async () => {
    server.kill('SIGKILL');
    await exited;
  });
  await expect.poll(async () => (await fetch(`${origin}/config`)).status).toBe(200);

  // The schema comes with this account.
  const login = await restClient(origin, {}).call('POST /api/auth/', { username: 'admin', password: 'password' });
  const admin = restClient(origin, { cookie: login.headers.getSetCookie()[0]!.split(';')[0]! });
  const issuer = `${origin}/api/oidc`;
  await admin.ok('POST /api/mod/plugin/', {
    module: 'oidc',
    name: 'oidc',
    display_name: 'OpenID',
    parameters: pluginParameters(issuer),
  });
  return { issuer, admin };
}

/** Gives the path of the configuration file. */
async function install(root: string, folder: string, port: number) {
  using database = new DatabaseSync(join(folder, 'glewlwyd.db'));
  database.exec(
    `BEGIN; ${await readFile(join(root, 'usr/share/dbconfig-common/data/glewlwyd/install/sqlite3'), 'utf8')} COMMIT;`,
  );

  // Its pages link to files of other packages. The login needs only jQuery and its own settings.
  const webapp = join(folder, 'webapp');
  await cp(join(root, 'usr/share/glewlwyd/webapp'), webapp, {
    recursive: true,
    filter: (path) => !lstatSync(path).isSymbolicLink(),
  });
  await cp('/usr/share/javascript/jquery/jquery.min.js', join(webapp, 'js/jquery.min.js'), { dereference: true });
  await cp(join(root, 'usr/share/glewlwyd/templates/config.json'), join(webapp, 'config.json'));

  const modules = join(root, 'usr/lib/glewlwyd');
  const settings = {
    port,
    bind_address: '127.0.0.1',
    external_url: `http://127.0.0.1:${port}`,
    login_url: 'login.html',
    api_prefix: 'api',
    static_files_path: `${webapp}/`,
    log_mode: 'console',
    log_level: 'ERROR',
    cookie_secure: 0,
    user_module_path: join(modules, 'user'),
    client_module_path: join(modules, 'client'),
    user_auth_scheme_module_path: join(modules, 'scheme'),
    plugin_module_path: join(modules, 'plugin'),
  };
  const lines = [
    ...Object.entries(settings).map(([name, value]) => `${name} = ${JSON.stringify(value)}`),
    `database = { type = "sqlite3"; path = ${JSON.stringify(join(folder, 'glewlwyd.db'))} }`,
    'static_files_mime_types = ({ extension = ".html"; mime_type = "text/html" }, { extension = ".js"; mime_type = "text/javascript" }, { extension = ".json"; mime_type = "application/json" })',
  ];
  await writeFile(join(folder, 'glewlwyd.conf'), `${lines.join('\n')}\n`);
  return join(folder, 'glewlwyd.conf');
}

function pluginParameters(iss: string) {
  const { privateKey, publicKey } = generateKeyPairSync('rsa', {
    modulusLength: 2048,
    privateKeyEncoding: { type: 'pkcs1', format: 'pem' },
    publicKeyEncoding: { type: 'spki', format: 'pem' },
  });
  return {
    iss,
    'jwt-type': 'rsa',
    'jwt-key-size': '256',
    key: privateKey,
    cert: publicKey,
    'jwks-show': true,
    'auth-type-code-enabled': true,
    'pkce-allowed': true,
    'pkce-mandatory': true,
    'email-claim': 'mandatory',
    'name-claim': 'mandatory',
    'allowed-scope': ['openid'],
  };
}
