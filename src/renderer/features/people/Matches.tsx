import { Anchor, Button, Group, Text } from '@mantine/core';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { Empty } from '#renderer/ui/Empty.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { PeopleMatchesDocument } from './operations.generated.ts';
import { PeopleGrid } from './PeopleGrid.tsx';

export function Matches(): ReactNode {
  const { t } = useTranslation();
  const { data, error, reload } = useRead(PeopleMatchesDocument, {});
  if (!data || error) return <Waiting part error={error} reload={reload} />;
  if (data.peopleMatches.length === 0) {
    return (
      <Empty icon={Sparkles} text={t('people.matches.none')}>
        <Group justify="center" gap="xs">
          <Button component={Link} to="/user/matchmaking">
            {t('people.matches.edit')}
          </Button>
          <Button component={Link} to="?view=all" variant="default">
            {t('people.matches.browse')}
          </Button>
        </Group>
      </Empty>
    );
  }
  return (
    <>
      <Text size="sm" c="dimmed" mb="md">
        {t('people.matches.text')}{' '}
        <Anchor component={Link} to="/user/matchmaking" inherit underline="always">
          {t('people.matches.edit')}
        </Anchor>
      </Text>
      <PeopleGrid people={data.peopleMatches} />
    </>
  );
}
