import type { ErrorComponentProps } from '@tanstack/react-router';
import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/link.tsx';
import { Page, Panel } from '../ui/page.tsx';
import { Empty, Problem } from '../ui/states.tsx';

export function NotFound(): ReactNode {
  return (
    <Page title="Not found">
      <Panel>
        <Empty
          icon={Compass}
          title="There is no page at this address"
          action={<ButtonLink to="/">Go to the overview</ButtonLink>}
        />
      </Panel>
    </Page>
  );
}

export function Crashed({ error }: ErrorComponentProps): ReactNode {
  const cause = error instanceof Error ? error.message : String(error);
  return <Problem error={new Error(`This page could not be shown: ${cause}`)} retry={() => location.reload()} />;
}
