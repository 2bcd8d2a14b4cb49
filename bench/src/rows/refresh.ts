import { hashSecret, newSecret } from '@fleetless/platform/runtime';
import { shot, type Work } from '../harness/load.ts';
import { compare, type Row, underLoad } from '../harness/measure.ts';
import { startPeer } from '../peers/start.ts';
import type { Stage } from './stage.ts';

const CONNECTIONS = 32;
const CLIENT = 'fleetless-central-mcp';

export async function* refreshRows({ site, tenant, pace }: Stage): AsyncGenerator<Row> {
  await using peer = await startPeer('oidc', site.databaseUrl);
  const [ours, theirs] = [new Array<string>(), new Array<string>()];
  for (const { id } of tenant.people.slice(0, 200)) {
    const { secret } = newSecret();
    await site.sql(
      `WITH mine AS (UPDATE connections SET client_id = $3 WHERE user_id = $1 RETURNING id, org_id)
       INSERT INTO refresh_tokens (hash, org_id, connection_id, expires_at) SELECT $2, org_id, id, now() + '1 day' FROM mine`,
      [id, hashSecret(secret), CLIENT],
    );
    ours.push(secret);
    theirs.push(await peer.ask(id));
  }

  const figures = await compare(
    {
      ours: underLoad(site, { connections: CONNECTIONS, work: refreshes('/oauth/token', CLIENT, ours) }),
      peer: underLoad(
        { ...peer, postgresPid: site.postgresPid },
        { connections: CONNECTIONS, work: refreshes('/token', 'bench', theirs) },
      ),
    },
    pace,
  );
  yield {
    name: 'refresh_vs_oidc_provider',
    ratio: figures.ours.per_second / figures.peer.per_second,
    target: 2,
    figures,
  };
}

/** Each token is spent once, and its successor goes to the back of the queue. */
function refreshes(path: string, clientId: string, tokens: string[]): Work {
  return async (line) => {
    const body = `grant_type=refresh_token&client_id=${clientId}&refresh_token=${tokens.shift()}`;
    const answer = await line.fire(
      shot(`POST ${path}`, { 'content-type': 'application/x-www-form-urlencoded' }, body, '"access_token"'),
    );
    tokens.push(/"refresh_token":"(.+?)"/.exec(answer.toString())?.[1] ?? '');
  };
}
