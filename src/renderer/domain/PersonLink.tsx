import { Anchor, Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { personPath } from '#shared/people.ts';
import { useModule } from './site.ts';

interface Props {
  accountId: number;
  className?: string;
  children: ReactNode;
}

/** Leads to someone's profile, in an edition that has profiles. */
export function PersonLink({ accountId, ...shown }: Props): ReactNode {
  if (!useModule('NETWORKING')) return <Box miw={0} {...shown} />;
  return <Anchor component={Link} to={personPath(accountId)} c="inherit" miw={0} {...shown} />;
}
