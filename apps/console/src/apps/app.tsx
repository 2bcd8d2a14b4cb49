import { Outlet, Link as Tab, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { GroupName } from '../groups/group-name.tsx';
import { Link } from '../ui/link.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { AppContext } from './current.ts';

const TABS = [
  ['Robots', '/apps/$appId'],
  ['Roles', '/apps/$appId/roles'],
  ['MCP', '/apps/$appId/mcp'],
  ['Keys and clients', '/apps/$appId/credentials'],
  ['Settings', '/apps/$appId/settings'],
] as const;

export function AppPage(): ReactNode {
  const params = useParams({ from: '/apps/$appId' });
  return (
    <Loaded query={useRead('GET /api/apps/:app_id', { app_id: params.appId })}>
      {(app) => (
        <Page
          parent={<Link to="/apps">Apps</Link>}
          title={app.name}
          about={
            <>
              For the group <GroupName id={app.group_id} />
            </>
          }
        >
          <nav className="tabs" aria-label="App">
            {TABS.map(([label, to]) => (
              <Tab key={to} to={to} params={params} search activeOptions={{ exact: true, includeSearch: false }}>
                {label}
              </Tab>
            ))}
          </nav>
          <AppContext value={app} key={app.id}>
            <Outlet />
          </AppContext>
        </Page>
      )}
    </Loaded>
  );
}
