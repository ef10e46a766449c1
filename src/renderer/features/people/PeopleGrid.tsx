import { Anchor, Group, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { PersonLine } from '#renderer/domain/PersonLine.tsx';
import { ReachButtons } from '#renderer/domain/ReachButtons.tsx';
import { personPath } from '#shared/people.ts';
import type { ListedPersonFragment } from './operations.generated.ts';
import { PersonFacts } from './PersonFacts.tsx';
import { hasReasons, Reasons } from './Reasons.tsx';

function PersonTile({ person }: { person: ListedPersonFragment }): ReactNode {
  const { card, tags, reasons } = person;
  return (
    <Paper component="article" aria-label={card.name} withBorder p="md" miw={0}>
      <Stack gap="xs" h="100%">
        <Anchor component={Link} to={personPath(card.id)} c="inherit" underline="never">
          <PersonLine person={card} size={52} />
        </Anchor>
        <PersonFacts person={person} />
        {hasReasons(reasons) ? (
          <Reasons reasons={reasons} />
        ) : (
          <Text size="sm" c="dimmed" lineClamp={2}>
            {[...tags.industries, ...tags.interests].join(' · ')}
          </Text>
        )}
        <Group gap="xs" mt="auto" pt={4}>
          <ReachButtons accountId={card.id} acceptsMeetings={person.acceptsMeetings} size="xs" />
        </Group>
      </Stack>
    </Paper>
  );
}

export function PeopleGrid({ people }: { people: ListedPersonFragment[] }): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, md: 2, lg: 3 }}>
      {people.map((person) => (
        <PersonTile key={person.card.id} person={person} />
      ))}
    </SimpleGrid>
  );
}
