import { Text, TextInput } from '@mantine/core';
import { AppWindow, KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMe } from '../shell/me.ts';
import { ConfirmButton } from '../ui/confirm.tsx';
import { IN_ROW } from '../ui/dialog.tsx';
import { LinesInput, RoleSelect } from '../ui/fields.tsx';
import { FormButton } from '../ui/form.tsx';
import { Panel } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { PagedTable } from '../ui/table.tsx';
import { Copyable, ShownOnce, Time } from '../ui/values.tsx';
import { useApp } from './current.ts';

export function Credentials(): ReactNode {
  return (
    <>
      <ServerKeys />
      <OAuthClients />
    </>
  );
}

function showKey({ key }: { key: string | null }): ReactNode {
  return <ShownOnce secrets={{ 'Server key': key }} />;
}

function ServerKeys(): ReactNode {
  const { id: app_id, roles } = useApp();
  const { isOwner } = useMe();
  const create = (
    <FormButton
      label="New server key"
      button={{ variant: 'default' }}
      route="POST /api/apps/:app_id/server-keys"
      initial={{ app_id, name: '', role_id: '' }}
      submit="Create key"
      result={showKey}
    >
      {(form) => (
        <>
          <TextInput
            label="Name"
            description="The audit records use it."
            required
            data-autofocus
            {...form.getInputProps('name')}
          />
          <RoleSelect
            appId={app_id}
            label="Role"
            description="The key can do all that this role allows, with no approval."
            required
            {...form.getInputProps('role_id')}
          />
        </>
      )}
    </FormButton>
  );
  const changes = ({ id: key_id }: { id: string }): ReactNode => (
    <>
      <ConfirmButton
        label="Rotate"
        button={IN_ROW}
        route="POST /api/apps/:app_id/server-keys/:key_id/rotate"
        input={{ app_id, key_id }}
        result={showKey}
      />
      <ConfirmButton
        destructive
        label="Revoke"
        button={IN_ROW}
        route="DELETE /api/apps/:app_id/server-keys/:key_id"
        input={{ app_id, key_id }}
        done="Key revoked"
      />
    </>
  );
  return (
    <Panel
      title="Server keys"
      about="For your own server, which calls the REST API under one role. Owners make them."
      actions={isOwner && create}
    >
      <PagedTable
        route="GET /api/apps/:app_id/server-keys"
        input={{ app_id }}
        rows={(page) => page.server_keys}
        columns={{
          Name: ({ name }) => name,
          Role: ({ role_id }) => roles.find(({ id }) => id === role_id)?.name,
          Created: ({ created_at }) => <Time at={created_at} />,
        }}
        actions={(key) => isOwner && changes(key)}
        empty={<Empty icon={KeyRound} title="No server keys" />}
      />
    </Panel>
  );
}

function OAuthClients(): ReactNode {
  const { id: app_id } = useApp();
  const create = (
    <FormButton
      label="New OAuth client"
      button={{ variant: 'default' }}
      route="POST /api/apps/:app_id/oauth-clients"
      initial={{ app_id, client_name: '', redirect_uris: [] }}
      submit="Create client"
      result={({ client_id }) => <Copyable label="Client id" text={client_id} />}
    >
      {(form) => (
        <>
          <TextInput
            label="Name"
            description="Shown at sign-in."
            required
            data-autofocus
            {...form.getInputProps('client_name')}
          />
          <LinesInput
            label="Redirect URIs"
            description="One a line: https, loopback http, or your app's own scheme."
            required
            {...form.getInputProps('redirect_uris')}
          />
        </>
      )}
    </FormButton>
  );
  return (
    <Panel
      title="OAuth clients"
      about="For your own front ends, where people sign in. AI tools need none."
      actions={create}
    >
      <PagedTable
        route="GET /api/apps/:app_id/oauth-clients"
        input={{ app_id }}
        rows={(page) => page.oauth_clients}
        columns={{
          Name: ({ client_name }) => client_name,
          'Client id': ({ client_id }) => <span className="mono">{client_id}</span>,
          'Redirect URIs': ({ redirect_uris }) => redirect_uris.map((uri) => <Text key={uri}>{uri}</Text>),
        }}
        actions={({ client_id }) => (
          <ConfirmButton
            destructive
            label="Delete"
            button={IN_ROW}
            route="DELETE /api/apps/:app_id/oauth-clients/:client_id"
            input={{ app_id, client_id }}
            done="Client deleted"
          />
        )}
        empty={<Empty icon={AppWindow} title="No OAuth clients" />}
      />
    </Panel>
  );
}
