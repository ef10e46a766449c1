import { useQuery } from '@apollo/client/react';
import { Anchor, Button, Group, Text } from '@mantine/core';
import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Pending } from '#renderer/domain/PagedList.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { Empty } from '#renderer/ui/Empty.tsx';
import { PeopleMatchesDocument } from '#shared/generated/graphql.ts';
import { PeopleGrid } from './PeopleGrid.tsx';

export function Matches(): ReactNode {
  const { t } = useTranslation();
  const { data, error, refetch } = useQuery(PeopleMatchesDocument, {
    variables: { editionId: useSite().editionId },
    fetchPolicy: 'cache-and-network',
  });
  if (!data || error) return <Pending error={error} retry={refetch} />;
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
