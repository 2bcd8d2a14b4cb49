import { NavLink, Text } from '@mantine/core';
import { Link, type LinkProps } from '@tanstack/react-router';
import {
  Bot,
  Boxes,
  Building2,
  LayoutDashboard,
  LayoutGrid,
  ListChecks,
  type LucideIcon,
  Mail,
  ScrollText,
  ShieldCheck,
  Stamp,
  Users,
} from 'lucide-react';
import { Fragment, type ReactNode } from 'react';

const SECTIONS: Record<string, [string, LinkProps['to'], LucideIcon][]> = {
  '': [
    ['Overview', '/', LayoutDashboard],
    ['Robots', '/robots', Bot],
    ['Apps', '/apps', LayoutGrid],
  ],
  People: [
    ['Users', '/users', Users],
    ['Team', '/team', ShieldCheck],
    ['Invitations', '/invitations', Mail],
  ],
  Activity: [
    ['Jobs and alerts', '/activity', ListChecks],
    ['Approvals', '/approvals', Stamp],
    ['Audit', '/audit', ScrollText],
  ],
  Settings: [
    ['Groups', '/settings/groups', Boxes],
    ['Organisation', '/settings/organisation', Building2],
  ],
};

export function Navigation({ onChoose }: { onChoose: () => void }): ReactNode {
  return Object.entries(SECTIONS).map(([heading, links]) => (
    <Fragment key={heading}>
      {heading && (
        <Text size="xs" fw={600} c="dimmed" mt="lg" mb={4} px="sm">
          {heading}
        </Text>
      )}
      {links.map(([label, to, Icon]) => (
        <NavLink key={label} component={Link} to={to} label={label} leftSection={<Icon />} onClick={onChoose} />
      ))}
    </Fragment>
  ));
}
