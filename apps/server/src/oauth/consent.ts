import { brandOfClient } from '@fleetless/platform/federation';
import { connectClient, consentRefusal, type OauthClient } from '@fleetless/platform/oauth';
import type { Caller } from '@fleetless/platform/operation';
import type { Runtime } from '@fleetless/platform/runtime';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { errors, type Interaction, type InteractionResults, type Provider } from 'oidc-provider';
import type { DoorOptions } from '../door.ts';
import { sessionCaller } from '../http/session.ts';
import { type Flow, loginPath } from '../login/flow.ts';
import { allValues, errorPage, firstValue, sendPage } from '../pages/index.ts';
import { type ConsentView, consentPage, refusalPage } from './consent-page.ts';
import { STALE_REQUEST } from './failures.ts';
import { consentPath } from './provider.ts';

/** The step between an authorization request and its code: the person signs in, passes the gate, and decides. */
export function serveConsent(pages: FastifyInstance, provider: Provider, options: DoorOptions): void {
  const { platform } = options;

  pages.route({
    method: ['GET', 'POST'],
    url: consentPath(':uid'),
    async handler(request, reply) {
      const interaction = await findInteraction(provider, request, reply);
      if (!interaction) return sendPage(reply, errorPage(STALE_REQUEST));

      const person = await freshEnough(interaction, await sessionCaller(request, options));
      if (!person) {
        const { login_hint: hint } = interaction.params;
        const login_hint = typeof hint === 'string' ? hint : undefined;
        return reply.redirect(loginPath({ ...flowOf(interaction), login_hint }), 303);
      }

      const view = await viewOf(platform, interaction, person);
      const refusal = await consentRefusal(platform, person, view.client);
      const decision = request.method === 'POST' && firstValue(request, 'decision');
      if (decision === 'deny') {
        const reason = refusal ? `${refusal.code}: ${refusal.message}` : 'The person denied the connection.';
        return finish(reply, interaction, { error: 'access_denied', error_description: reason });
      }
      if (refusal) return sendPage(reply, refusalPage(reply, view, refusal));
      // If another tab has changed the account since the page was shown, the person is asked again.
      if (decision !== 'allow' || firstValue(request, 'account') !== person.actor.name) {
        return sendPage(reply, consentPage(reply, view));
      }

      const consent = { permissions: allValues(request, 'permission'), redirectUri: view.redirectUri };
      const grantId = await connectClient(platform, person, view.client, consent);
      return finish(reply, interaction, {
        login: { accountId: String(person.actor.id), remember: false },
        consent: { grantId },
      });
    },
  });
}

/** Found by a cookie, so a link to this page is of no use in any other browser. */
async function findInteraction(
  provider: Provider,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Interaction | undefined> {
  try {
    return await provider.interactionDetails(request.raw, reply.raw);
  } catch (error) {
    if (error instanceof errors.SessionNotFound) return undefined;
    throw error;
  }
}

/** Under prompt=login, the session that the browser arrived with does not count. */
async function freshEnough(interaction: Interaction, person: Caller | undefined): Promise<Caller | undefined> {
  if (!String(interaction.params.prompt).includes('login')) return person;
  const { details } = interaction.prompt;
  const session = person?.connection?.id ?? null;
  if (details.arrivedWith === undefined) {
    details.arrivedWith = session;
    await interaction.persist();
  }
  return session === details.arrivedWith ? undefined : person;
}

function clientOf(interaction: Interaction): OauthClient {
  // The consent prompt in provider.ts put it there.
  return interaction.prompt.details.client as OauthClient;
}

function flowOf(interaction: Interaction): Flow {
  const { id, appId } = clientOf(interaction);
  return { next: consentPath(interaction.uid), app: appId === null ? undefined : id };
}

async function viewOf(runtime: Runtime, interaction: Interaction, person: Caller): Promise<ConsentView> {
  const flow = flowOf(interaction);
  return {
    person,
    client: clientOf(interaction),
    brand: await brandOfClient(runtime, flow.app),
    redirectUri: String(interaction.params.redirect_uri),
    path: consentPath(interaction.uid),
    login: loginPath(flow),
  };
}

async function finish(
  reply: FastifyReply,
  interaction: Interaction,
  result: InteractionResults,
): Promise<FastifyReply> {
  interaction.result = result;
  await interaction.persist();
  return reply.redirect(interaction.returnTo, 303);
}
