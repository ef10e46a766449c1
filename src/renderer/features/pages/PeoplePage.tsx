import { Button, Container, Group, Modal, Stack, Text, Title, UnstyledButton } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { PersonAvatar } from '#renderer/domain/PersonAvatar.tsx';
import { useModule } from '#renderer/domain/site.ts';
import { useKeptState } from '#renderer/ui/going-back.ts';
import { Markdown } from '#renderer/ui/Markdown.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { fold, foldedWords } from '#shared/fold.ts';
import { PeoplePageDocument, type PeoplePageQuery } from './operations.generated.ts';
import classes from './PeoplePage.module.css';
import { useMissingPage } from './use-missing-page.tsx';
import { usePageVariables } from './use-page-variables.ts';

type Person = NonNullable<PeoplePageQuery['peoplePage']>['people'][number];

/** Fewer people than this are taken in at a glance. */
const FILTER_FROM = 9;

const jobOf = ({ role, company }: Person): string => [role, company].filter(Boolean).join(' · ');

function Profile({ person, onClose }: { person: Person; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const hasProgramme = useModule('TIMETABLE');
  return (
    <Modal
      opened
      centered
      title={person.name}
      styles={{ title: { fontWeight: 700 } }}
      onClose={onClose}
    >
      <Stack style={{ overflowWrap: 'anywhere' }}>
        <Group wrap="nowrap">
          <PersonAvatar name={person.name} src={person.photo || null} size={96} />
          <Text>{jobOf(person)}</Text>
        </Group>
        {/* An account's biography is plain text. */}
        {person.accountId ? (
          <Text style={{ whiteSpace: 'pre-line' }}>{person.biography}</Text>
        ) : (
          <Markdown text={person.biography} />
        )}
        {person.speakerId && hasProgramme && (
          <Button component={Link} to={`/people/custom/${person.speakerId}`}>
            {t('site.people.talks')}
          </Button>
        )}
      </Stack>
    </Modal>
  );
}

function Cards({ people }: { people: Person[] }): ReactNode {
  const { t } = useTranslation();
  const [filter, setFilter] = useKeptState('filter', '');
  const [opened, setOpened] = useState<Person>();
  const words = foldedWords(filter);
  const shown = people.filter((person) =>
    words.every((word) => fold(`${person.name} ${jobOf(person)}`).includes(word)),
  );
  return (
    <Stack mt="md">
      {people.length >= FILTER_FROM && (
        <SearchInput prompt={t('site.people.filter')} value={filter} onType={setFilter} />
      )}
      {shown.length === 0 && (
        <Text c="dimmed">{t(people.length > 0 ? 'site.people.noMatch' : 'site.people.empty')}</Text>
      )}
      <div className={classes.cards}>
        {shown.map((person) => (
          <UnstyledButton
            key={people.indexOf(person)}
            className={classes.card}
            onClick={() => setOpened(person)}
          >
            <PersonAvatar name={person.name} src={person.photo || null} size={88} />
            <Text span fw={650} mt="sm">
              {person.name}
            </Text>
            <Text span size="sm" c="dimmed" lineClamp={3}>
              {jobOf(person)}
            </Text>
          </UnstyledButton>
        ))}
      </div>
      {opened && <Profile person={opened} onClose={() => setOpened(undefined)} />}
    </Stack>
  );
}

export default function PeoplePage(): ReactNode {
  const variables = usePageVariables();
  const { data, error, isStale, reload } = useRead(PeoplePageDocument, variables, {
    offline: true,
  });
  const missing = useMissingPage(variables.id, data?.peoplePage === null);
  if (!data) return <Waiting error={error} reload={reload} />;
  const page = data.peoplePage;
  if (!page) return missing;
  return (
    <Container size={960} p={0}>
      {isStale && <StaleNote />}
      <div lang={page.locale}>
        <Title order={1} size="h2" mb="xs" style={{ overflowWrap: 'anywhere' }}>
          {page.title}
        </Title>
        <Markdown text={page.body} />
      </div>
      <Cards key={variables.id} people={page.people} />
    </Container>
  );
}
