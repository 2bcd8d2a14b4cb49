import { acceptInvitation, checkFirstOrgLink, createFirstOrg, openInvitation } from '@fleetless/platform/accounts';
import type { FastifyInstance } from 'fastify';
import type { DoorOptions } from '../door.ts';
import { accountField, field, firstValue, flash, form, html, newPasswordField, submit } from '../pages/index.ts';
import { enter } from './browser-session.ts';
import { handOff } from './hand-off.ts';
import { serveLink } from './link-page.ts';

export function serveInvitations(pages: FastifyInstance, options: DoorOptions): void {
  const { platform } = options;

  serveLink(pages, '/invitations', {
    async show(token, reply) {
      const { email, orgName, provider } = await openInvitation(platform, token);
      const name = firstValue(reply.request, 'display_name');
      const inputs = provider
        ? [submit(`Continue to ${new URL(provider.issuer).host}`)]
        : [
            field({
              name: 'display_name',
              label: 'Your name (optional)',
              value: name,
              autocomplete: 'name',
              optional: true,
            }),
            newPasswordField(),
            submit('Create my account'),
          ];
      return {
        title: 'Accept your invitation',
        leaves: provider !== null,
        body: [
          html`<p class="muted">You are invited to join <strong><bdi>${orgName}</bdi></strong> and work with its robots.</p>`,
          form(reply, `/invitations/${token}`, [accountField(email), inputs]),
        ],
      };
    },

    async use(token, reply) {
      const { provider, token_hash } = await openInvitation(platform, token);
      if (provider) return handOff(reply, options, { provider, invitationHash: token_hash });
      const session = await acceptInvitation(platform, token, {
        password: firstValue(reply.request, 'password'),
        display_name: firstValue(reply.request, 'display_name').trim() || undefined,
      });
      await flash(reply, platform, { message: 'Welcome. Your account is ready.' });
      return enter(reply, options, session, '/account');
    },
  });
}

export function serveFirstOrg(pages: FastifyInstance, options: DoorOptions): void {
  const { platform } = options;

  serveLink(pages, '/setup', {
    async show(token, reply) {
      await checkFirstOrgLink(platform, token);
      const typed = (name: string): string => firstValue(reply.request, name);
      return {
        title: 'Create your organisation',
        body: [
          html`<p class="muted">You will be its owner, and can then add robots and invite people.</p>`,
          form(reply, `/setup/${token}`, [
            field({
              name: 'name',
              label: 'Name of the organisation',
              value: typed('name'),
              autocomplete: 'organization',
              autofocus: true,
            }),
            field({
              name: 'email',
              label: 'Your email',
              type: 'email',
              value: typed('email'),
              autocomplete: 'username',
            }),
            newPasswordField(),
            submit('Create the organisation'),
          ]),
        ],
      };
    },

    async use(token, reply) {
      const typed = (name: string): string => firstValue(reply.request, name);
      const input = { name: typed('name'), email: typed('email'), password: typed('password') };
      return enter(reply, options, await createFirstOrg(platform, token, input));
    },
  });
}
