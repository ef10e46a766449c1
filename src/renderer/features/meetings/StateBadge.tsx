import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const LOOKS = {
  toAnswer: { color: 'yellow.4', c: 'black' },
  pending: { variant: 'default' },
  confirmed: { color: 'teal.9' },
  declined: { color: 'gray.7' },
  cancelled: { color: 'gray.7' },
  expired: { color: 'gray.7' },
} as const;

export function StateBadge({ state }: { state: keyof typeof LOOKS }): ReactNode {
  const { t } = useTranslation();
  return (
    <Badge {...LOOKS[state]} tt="none" flex="none" miw="max-content">
      {t(`meetings.state.${state}`)}
    </Badge>
  );
}
