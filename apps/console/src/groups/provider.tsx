import { Alert, Button, Checkbox, PasswordInput, Stack, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Output } from '../api/client.ts';
import { isRefusal, useRead, useWrite } from '../api/queries.ts';
import { RolesInApps } from '../people/invite.tsx';
import { ConfirmButton } from '../ui/confirm.tsx';
import { LinesInput } from '../ui/fields.tsx';
import { FormButton } from '../ui/form.tsx';
import { Facts, Panel } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Rows } from '../ui/table.tsx';
import { Copyable, State } from '../ui/values.tsx';

type Provider = Output<'GET /api/org/groups/:group_id/oidc-provider'>;

export function IdentityProvider({ group_id }: { group_id: string }): ReactNode {
  const query = useRead('GET /api/org/groups/:group_id/oidc-provider', { group_id });
  if (isRefusal(query.error, 'not_found')) {
    return (
      <Panel
        title="Identity provider"
        about="None: members sign in with a password. Add an OpenID Connect provider for single sign-on."
        actions={<Edit group_id={group_id} callback={String(query.error.details?.callback_url)} />}
      />
    );
  }
  return (
    <Panel title="Identity provider" about="Members sign in here, never with a password.">
      <Loaded query={query}>{(provider) => <Details provider={provider} />}</Loaded>
    </Panel>
  );
}

function Details({ provider }: { provider: Provider }): ReactNode {
  const { group_id } = provider;
  const verify = useWrite('POST /api/org/groups/:group_id/oidc-provider/verify');
  // What was found says nothing of another issuer or other domains.
  const subject = [provider.issuer, ...provider.domains].join();
  const [checked, setChecked] = useState<string>();
  const found = checked === subject ? verify.data : undefined;
  const problems = found && [found.discovery, ...found.domain_records].flatMap((one) => one.problem ?? []);
  function check(): void {
    setChecked(subject);
    verify.mutate({ group_id });
  }

  return (
    <>
      <Facts
        of={{
          Issuer: provider.issuer,
          'Client id': provider.client_id,
          'Client secret': provider.has_client_secret ? 'Stored' : 'None',
          Scopes: provider.scopes.join(' '),
          'First login': provider.jit_enabled ? 'Creates the user' : 'Needs an account or an invitation',
        }}
      />
      <Copyable label="Callback URL" text={provider.callback_url} />
      <Rows
        rows={provider.domain_records}
        columns={{
          Domain: ({ domain }) => domain,
          State: ({ verified }) => <State is={verified ? 'verified' : 'unverified'} />,
          'TXT record': ({ txt_record }) => (
            <Stack gap={0} className="mono">
              <span>{txt_record.name}</span>
              <span>{txt_record.value}</span>
            </Stack>
          ),
        }}
      />
      {problems?.length === 0 && <Alert color="good">The provider answers, and each domain is verified.</Alert>}
      {problems?.map((problem) => (
        <Alert key={problem} color="bad">
          {problem}
        </Alert>
      ))}
      <div className="buttons">
        <Button variant="default" loading={verify.isPending} onClick={check}>
          Verify
        </Button>
        <Edit group_id={group_id} callback={provider.callback_url} provider={provider} />
        <ConfirmButton
          destructive
          label="Remove provider"
          route="DELETE /api/org/groups/:group_id/oidc-provider"
          input={{ group_id }}
          done="Provider removed"
        />
      </div>
    </>
  );
}

function Edit({
  group_id,
  callback,
  provider,
}: {
  group_id: string;
  callback: string;
  provider?: Provider;
}): ReactNode {
  const { issuer = '', client_id = '', scopes = ['openid', 'email', 'profile'], domains = [] } = provider ?? {};
  const { jit_enabled = false, jit_grants = [] } = provider ?? {};
  return (
    <FormButton
      review
      label={provider ? 'Edit' : 'Add a provider'}
      title="Identity provider"
      button={{ variant: 'default' }}
      route="PUT /api/org/groups/:group_id/oidc-provider"
      initial={{ group_id, issuer, client_id, client_secret: '', scopes, domains, jit_enabled, jit_grants }}
      prepare={(values) => ({ ...values, client_secret: values.client_secret || undefined })}
      submit="Save provider"
      done="Provider saved"
    >
      {(form) => (
        <>
          <Text>Register a client at the provider with this callback, then enter what it gives you.</Text>
          <Copyable label="Callback URL" text={callback} />
          <TextInput label="Issuer URL" required data-autofocus {...form.getInputProps('issuer')} />
          <TextInput label="Client id" required {...form.getInputProps('client_id')} />
          <PasswordInput
            label="Client secret"
            description={provider?.has_client_secret && 'Left empty, it is kept unless the issuer changes.'}
            autoComplete="new-password"
            {...form.getInputProps('client_secret')}
          />
          <LinesInput label="Scopes" {...form.getInputProps('scopes')} />
          <LinesInput
            label="Mail domains"
            description="One a line. Once verified, every address there is led to this provider."
            {...form.getInputProps('domains')}
          />
          <Checkbox
            label="Create people at their first login"
            {...form.getInputProps('jit_enabled', { type: 'checkbox' })}
          />
          {form.values.jit_enabled && (
            <RolesInApps
              groupId={group_id}
              value={form.values.jit_grants}
              onChange={(chosen) => form.setValues({ jit_grants: chosen })}
            />
          )}
        </>
      )}
    </FormButton>
  );
}
