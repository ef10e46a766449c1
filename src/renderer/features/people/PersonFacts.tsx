import { Badge, Group, Text } from '@mantine/core';
import { BriefcaseBusiness, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedPersonFragment } from './operations.generated.ts';

/** Where someone is from, and whether they are open to offers. */
export function PersonFacts({ person }: { person: ListedPersonFragment }): ReactNode {
  const { t } = useTranslation();
  const place = [person.city, person.country].filter(Boolean).join(', ');
  if (!place && !person.availableForWork) return null;
  return (
    <Group gap="xs">
      {place && (
        <Group gap={8} wrap="nowrap" c="dimmed" maw="100%">
          <MapPin size={16} aria-hidden style={{ flex: 'none' }} />
          <Text size="sm" truncate>
            {place}
          </Text>
        </Group>
      )}
      {person.availableForWork && (
        <Badge color="teal.9" tt="none" leftSection={<BriefcaseBusiness size={12} aria-hidden />}>
          {t('profile.optIns.availableForWork.label')}
        </Badge>
      )}
    </Group>
  );
}
