import { Group, Stack, Text } from '@mantine/core';
import { Building2, Gift, Heart, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PersonTagsFragment } from './operations.generated.ts';

const REASONS = [
  ['offers', Gift],
  ['seeks', Search],
  ['interests', Heart],
  ['industries', Building2],
] as const;

export const hasReasons = (reasons: PersonTagsFragment): boolean =>
  REASONS.some(([kind]) => reasons[kind].length > 0);

/** Why the viewer might want to meet someone. */
export function Reasons({ reasons }: { reasons: PersonTagsFragment }): ReactNode {
  const { t } = useTranslation();
  return (
    <Stack gap={4}>
      {REASONS.filter(([kind]) => reasons[kind].length > 0).map(([kind, Icon]) => (
        <Group key={kind} gap={8} wrap="nowrap" align="flex-start">
          <Icon
            size={16}
            color="var(--mantine-color-anchor)"
            aria-hidden
            style={{ flex: 'none', marginTop: 2 }}
          />
          <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
            {t(`people.why.${kind}`)} <b>{reasons[kind].join(', ')}</b>
          </Text>
        </Group>
      ))}
    </Stack>
  );
}
