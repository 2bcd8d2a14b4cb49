import { createRootRoute, createRoute, createRouter, lazyRouteComponent } from '@tanstack/react-router';
import { Approvals } from './activity/approvals.tsx';
import { Audit } from './activity/audit.tsx';
import { Activity } from './activity/jobs-and-alerts.tsx';
import { AppPage } from './apps/app.tsx';
import { Apps } from './apps/apps.tsx';
import { Credentials } from './apps/credentials.tsx';
import { McpTab } from './apps/mcp.tsx';
import { AppRobots } from './apps/robots.tsx';
import { Roles } from './apps/roles.tsx';
import { AppSettings } from './apps/settings.tsx';
import { GroupPage } from './groups/group.tsx';
import { Groups } from './groups/groups.tsx';
import { Organisation } from './org/organisation.tsx';
import { Overview } from './overview/overview.tsx';
import { Invitations } from './people/invitations.tsx';
import { Team } from './people/team.tsx';
import { UserPage } from './people/user.tsx';
import { Users } from './people/users.tsx';
import { Commands } from './robots/commands.tsx';
import { RosGraph } from './robots/graph.tsx';
import { Live } from './robots/live.tsx';
import { RobotPage } from './robots/robot.tsx';
import { Robots } from './robots/robots.tsx';
import { RobotSettings } from './robots/settings.tsx';
import { Crashed, NotFound } from './shell/dead-ends.tsx';
import { Shell } from './shell/shell.tsx';
import { Loading } from './ui/states.tsx';

// The editor and the 3D view are most of the console's weight.
const Configuration = lazyRouteComponent(() => import('./config/configuration.tsx'), 'Configuration');
const Model = lazyRouteComponent(() => import('./model/model.tsx'), 'Model');

/** Reads these query parameters, as text. */
function searchOf<Name extends string>(...names: Name[]): (given: Record<string, unknown>) => { [N in Name]?: string } {
  return (given) => {
    const search: { [N in Name]?: string } = {};
    for (const name of names) search[name] = typeof given[name] === 'string' ? given[name] : undefined;
    return search;
  };
}

const root = createRootRoute({ component: Shell });
const top = { getParentRoute: () => root };

const robot = createRoute({ ...top, path: 'robots/$robotId', component: RobotPage });
const inRobot = { getParentRoute: () => robot };
const robotTabs = [
  createRoute({ ...inRobot, path: '/', component: Live }),
  createRoute({ ...inRobot, path: 'commands', component: Commands }),
  createRoute({ ...inRobot, path: 'configuration', component: Configuration }),
  createRoute({ ...inRobot, path: 'model', component: Model }),
  createRoute({ ...inRobot, path: 'graph', component: RosGraph }),
  createRoute({ ...inRobot, path: 'settings', component: RobotSettings }),
] as const;

const app = createRoute({ ...top, path: 'apps/$appId', component: AppPage, validateSearch: searchOf('role') });
const inApp = { getParentRoute: () => app };
const appTabs = [
  createRoute({ ...inApp, path: '/', component: AppRobots }),
  createRoute({ ...inApp, path: 'roles', component: Roles }),
  createRoute({ ...inApp, path: 'mcp', component: McpTab }),
  createRoute({ ...inApp, path: 'credentials', component: Credentials }),
  createRoute({ ...inApp, path: 'settings', component: AppSettings }),
] as const;

const auditSearch = searchOf('kind', 'actor', 'action', 'target', 'from', 'to');

const pages = [
  createRoute({ ...top, path: '/', component: Overview }),
  createRoute({ ...top, path: 'robots', component: Robots }),
  createRoute({ ...top, path: 'apps', component: Apps }),
  createRoute({ ...top, path: 'users', component: Users }),
  createRoute({ ...top, path: 'users/$userId', component: UserPage }),
  createRoute({ ...top, path: 'team', component: Team }),
  createRoute({ ...top, path: 'invitations', component: Invitations }),
  createRoute({ ...top, path: 'activity', component: Activity }),
  createRoute({ ...top, path: 'approvals', component: Approvals }),
  createRoute({ ...top, path: 'audit', component: Audit, validateSearch: auditSearch }),
  createRoute({ ...top, path: 'settings/groups', component: Groups }),
  createRoute({ ...top, path: 'settings/groups/$groupId', component: GroupPage }),
  createRoute({ ...top, path: 'settings/organisation', component: Organisation }),
] as const;

// Routes that are made inside the call to addChildren lose their types, and every link its check.
const nested = [robot.addChildren(robotTabs), app.addChildren(appTabs)] as const;
const routeTree = root.addChildren([...pages, ...nested]);

export const router = createRouter({
  routeTree,
  basepath: '/console',
  scrollRestoration: true,
  // Another record is another page: nothing typed for one may carry over to the next.
  defaultRemountDeps: ({ params }) => params,
  defaultPendingComponent: Loading,
  defaultPendingMs: 100,
  defaultPendingMinMs: 0,
  defaultErrorComponent: Crashed,
  defaultNotFoundComponent: NotFound,
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}
