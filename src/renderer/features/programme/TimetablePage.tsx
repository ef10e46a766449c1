import { Button, Collapse, Group, NativeSelect, SegmentedControl, SimpleGrid } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { ListFilter } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { UNSCHEDULED, type Talk } from '#renderer/domain/programme.ts';
import { useVisited } from '#renderer/domain/visited.ts';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { PROGRAM_VIEWS } from '#shared/profile.ts';
import { matches, searchable, searchWords } from '#shared/search.ts';
import { DayPicker, useDay } from '#renderer/domain/DayPicker.tsx';
import { languageName } from './language-name.ts';
import { ProgrammeFrame, type ViewProps } from './ProgrammeFrame.tsx';
import { TalkGrid } from './TalkGrid.tsx';
import { TalkList } from './TalkList.tsx';

const FILTERS = ['room', 'track', 'language'] as const;

const texts = new WeakMap<Talk, string>();

function textOf(talk: Talk): string {
  const text =
    texts.get(talk) ??
    searchable(talk.title, talk.description, ...talk.speakers.map(({ name }) => name));
  texts.set(talk, text);
  return text;
}

export default function TimetablePage(): ReactNode {
  return <ProgrammeFrame name="timetable" view={Timetable} />;
}

function Timetable({ programme, agenda }: ViewProps): ReactNode {
  const { t, i18n } = useTranslation();
  const [query, setQuery] = useSearchParams();
  const [typed, setTyped] = useState(query.get('q') ?? '');
  const text = useDeferredValue(typed);
  const [room, track, language] = FILTERS.map((name) => query.get(name) ?? '');
  const active = [room, track, language].filter(Boolean).length;
  const [filtersShown, { toggle }] = useDisclosure(active > 0);
  const visitedId = Number(useVisited('speech').id);

  function set(name: string, value: string): void {
    const next = new URLSearchParams(query);
    if (value) next.set(name, value);
    else next.delete(name);
    setQuery(next, { replace: true, preventScrollReset: true });
  }

  const found = useMemo(() => {
    const words = searchWords(text);
    return programme.talks.filter(
      (talk) =>
        (!room || String(talk.roomId) === room) &&
        (!track || String(talk.trackId) === track) &&
        (!language || talk.language === language) &&
        (words.length === 0 || matches(textOf(talk), words)),
    );
  }, [programme, room, track, language, text]);
  // Only the days that have a match, so that a search is never answered by an empty day.
  const days = [...new Set(found.map((talk) => talk.day))];
  const day = useDay(
    days,
    query.get('day') ?? programme.talks.find(({ id }) => id === visitedId)?.day,
  );
  const talks = useMemo(() => found.filter((talk) => talk.day === day), [found, day]);
  const view =
    PROGRAM_VIEWS.find((known) => known === query.get('view')) ??
    (agenda.prefersGrid ? 'grid' : 'list');

  const languages = [...new Set(programme.talks.flatMap((talk) => talk.language ?? []))];
  const choices = {
    room: programme.rooms.map(({ id, name }) => ({ value: String(id), label: name })),
    track: programme.tracks.map(({ id, name }) => ({ value: String(id), label: name })),
    language: languages.map((value) => ({ value, label: languageName(value, i18n.language) })),
  };

  return (
    <>
      <Group gap="xs">
        <SearchInput
          flex="1 1 220px"
          prompt={t('programme.filter.text')}
          value={typed}
          onType={(value) => {
            setTyped(value);
            set('q', value);
          }}
        />
        <Button
          variant={active > 0 ? 'light' : 'default'}
          leftSection={<ListFilter size={16} />}
          aria-expanded={filtersShown}
          onClick={toggle}
        >
          {t('programme.filter.open', { count: active })}
        </Button>
        <SegmentedControl
          aria-label={t('programme.view.label')}
          data={PROGRAM_VIEWS.map((value) => ({ value, label: t(`programme.view.${value}`) }))}
          value={view}
          onChange={(value) => set('view', value)}
        />
      </Group>
      <Collapse expanded={filtersShown}>
        <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs">
          {FILTERS.filter((name) => choices[name].length > 0).map((name) => (
            <NativeSelect
              key={name}
              label={t(`programme.filter.${name}`)}
              data={[{ value: '', label: t('programme.filter.any') }, ...choices[name]]}
              value={query.get(name) ?? ''}
              onChange={({ currentTarget }) => set(name, currentTarget.value)}
            />
          ))}
        </SimpleGrid>
      </Collapse>
      <DayPicker days={days} day={day} onChange={(next) => set('day', next)} />
      {view === 'grid' && talks.length > 0 && day !== UNSCHEDULED ? (
        <TalkGrid
          key={day}
          talks={talks}
          rooms={programme.rooms}
          saved={agenda.saved}
          visitedId={visitedId}
        />
      ) : (
        <div>
          <TalkList talks={talks} agenda={agenda} />
        </div>
      )}
    </>
  );
}
