import { Anchor, ColorSwatch, Text } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { WorkshopsDocument } from '#renderer/domain/programme.generated.ts';
import { UNSCHEDULED, type Programme, type Talk } from '#renderer/domain/programme.ts';
import { useProgrammeTime } from '#renderer/domain/use-programme-time.ts';
import { PagedTable } from '#renderer/ui/PagedTable.tsx';
import type { ProgrammePart } from '#shared/programme.ts';
import { matches, searchable, searchWords } from '#shared/search.ts';
import { workshopPath } from '#shared/workshops.ts';
import { clashesIn } from './clashes.ts';
import type { ProgrammeDeskQuery } from './operations.generated.ts';

interface Props {
  part: ProgrammePart;
  programme: Programme;
  desk: ProgrammeDeskQuery | undefined;
  filter: { text: string; onlyClashes: boolean };
  onEdit: (id: number) => void;
}

export function PartTable({ part, programme, desk, filter, onEdit }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const time = useProgrammeTime();
  const clashes = useMemo(() => clashesIn(programme.talks), [programme]);
  const words = searchWords(filter.text);
  const isWanted = (...texts: (string | undefined)[]): boolean =>
    words.length === 0 || matches(searchable(...texts), words);
  const opener = (id: number, name: string): ReactNode => (
    <Anchor
      component="button"
      type="button"
      ta="left"
      size="sm"
      fw={600}
      onClick={() => onEdit(id)}
    >
      {name || t('programme.untitled')}
    </Anchor>
  );
  const linked = (kind: 'accounts' | 'checkpoints', id: number | null): string | undefined =>
    desk?.programmeLinks[kind].find((link) => link.id === id)?.name;

  const offers = useRead(WorkshopsDocument, {}, { offline: true }).data?.workshops;
  function placesOf(id: number): string {
    const offer = offers?.find(({ talkId }) => talkId === id);
    return offer
      ? t(offer.free > 0 ? 'workshops.free' : 'workshops.full', offer)
      : t('workshops.office.start');
  }

  function talkRows(): ReactNode[][] {
    const figures = new Map(desk?.talkFigures.map((row) => [row.talkId, row]));
    const people = ({ speakers }: Talk): string => speakers.map(({ name }) => name).join(', ');
    return programme.talks
      .filter(
        (talk) =>
          (!filter.onlyClashes || clashes.has(talk.id)) &&
          isWanted(talk.title, people(talk), talk.room?.name),
      )
      .map((talk) => {
        const { saves, votes, rating, entries } = figures.get(talk.id) ?? {};
        const troubles = talk.cancelled
          ? [t('programme.cancelled')]
          : clashes
              .get(talk.id)
              ?.slice(0, 3)
              .map((clash) => t('programme.editor.clash', { ...clash }));
        return [
          <div key="title">
            {opener(talk.id, talk.title)}
            <Text size="xs" c="dimmed">
              {people(talk)}
            </Text>
            <Text size="xs" c="var(--mantine-color-error)" fw={600}>
              {troubles?.join(' ')}
            </Text>
          </div>,
          talk.day === UNSCHEDULED
            ? time.day(talk.day)
            : `${time.day(talk.day)}, ${time.span(talk)}`,
          talk.room?.name,
          saves,
          rating && `${rating.toLocaleString(i18n.language)} (${votes})`,
          entries,
          !talk.isBreak && (
            <Anchor key="places" component={Link} to={workshopPath(talk.id)} size="sm">
              {placesOf(talk.id)}
            </Anchor>
          ),
        ];
      });
  }

  function table(): { head: string[]; rows: ReactNode[][] } {
    const named = <Item extends { id: number; name: string }>(
      items: Item[],
      title: string,
      more: (item: Item) => ReactNode,
    ): ReturnType<typeof table> => ({
      head: [t('field.name'), title],
      rows: items
        .filter(({ name }) => isWanted(name))
        .map((item) => [opener(item.id, item.name), more(item)]),
    });
    if (part === 'rooms')
      return named(programme.rooms, t('field.checkpointId'), (room) =>
        linked('checkpoints', room.checkpointId),
      );
    if (part === 'speakers')
      return named(programme.speakers, t('field.email'), ({ id }) => linked('accounts', id));
    if (part === 'tracks')
      return named(
        programme.tracks,
        t('field.colour'),
        ({ colour }) => colour && <ColorSwatch size={18} color={colour} />,
      );
    const figures = (['saves', 'rating', 'entries'] as const).map((name) =>
      t(`programme.editor.figures.${name}`),
    );
    return {
      head: [
        t('field.title'),
        t('review.when'),
        t('programme.filter.room'),
        ...figures,
        t('workshops.office.link'),
      ],
      rows: talkRows(),
    };
  }

  const { head, rows } = table();
  if (rows.length === 0)
    return (
      <Text c="dimmed" ta="center" py="lg">
        {t('programme.editor.nothing')}
      </Text>
    );
  return <PagedTable head={head} rows={rows} total={rows.length} />;
}
