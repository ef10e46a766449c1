import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PersonCardFragment } from './person.generated.ts';
import { PersonAvatar } from './PersonAvatar.tsx';

interface Props {
  person: Omit<PersonCardFragment, 'id'>;
  size?: number;
  /** Shown under the name, in place of the job and the company. */
  children?: ReactNode;
}

export function PersonLine({ person, size = 44, children }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Group wrap="nowrap" gap="sm" miw={0} flex={1}>
      <PersonAvatar name={person.name} src={person.avatar} size={size} />
      <div style={{ minWidth: 0 }}>
        <Text fw={650} truncate>
          {person.name || t('app.unnamed')}
        </Text>
        <Text size="sm" c="dimmed" truncate>
          {children ?? [person.role, person.company].filter(Boolean).join(' · ')}
        </Text>
      </div>
    </Group>
  );
}
