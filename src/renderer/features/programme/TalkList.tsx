import { Text, Title } from '@mantine/core';
import { Bookmark } from 'lucide-react';
import { memo, type CSSProperties, type ReactNode, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { UNSCHEDULED, type Talk } from '#renderer/domain/programme.ts';
import { useProgrammeTime, type ProgrammeTime } from '#renderer/domain/use-programme-time.ts';
import { useVisited } from '#renderer/domain/visited.ts';
import type { BookingState } from '#shared/workshops.ts';
import type { Agenda } from './use-agenda.ts';
import classes from './Programme.module.css';

export const trackColour = ({ track }: Talk): CSSProperties =>
  ({ '--track': track?.colour ?? undefined }) as CSSProperties;

interface Props {
  talks: Talk[];
  agenda: Agenda;
  /** For a list that spans days. */
  withDays?: boolean;
  empty?: string;
  /** More cards, each set among the talks by its time. */
  others?: { startsAt: number; day: string; card: ReactNode }[];
}

/** Talks under the times at which they start. */
export function TalkList({
  talks,
  agenda,
  withDays = false,
  empty,
  others = [],
}: Props): ReactNode {
  const { t } = useTranslation();
  const time = useProgrammeTime();
  const visited = useVisited('speech');
  if (talks.length + others.length === 0)
    return (
      <Text c="dimmed" py="xl" ta="center">
        {empty ?? t('programme.nothingMatches')}
      </Text>
    );

  function heading({ day, startsAt }: Pick<Talk, 'day' | 'startsAt'>): string {
    if (day === UNSCHEDULED) return time.day(day);
    return withDays ? `${time.day(day)} · ${time.clock(startsAt)}` : time.clock(startsAt);
  }
  const entries =
    others.length > 0 ? [...talks, ...others].toSorted((a, b) => a.startsAt - b.startsAt) : talks;
  return Array.from(
    Map.groupBy(entries, ({ startsAt }) => startsAt),
    ([startsAt, slot]) => (
      <div
        key={startsAt}
        className={classes.slot}
        style={{ '--cards': slot.length } as CSSProperties}
      >
        <Title order={2} size="h5" mb={6}>
          {slot[0] && heading(slot[0])}
        </Title>
        <ul className={classes.cards}>
          {slot.map((talk) =>
            'card' in talk ? (
              talk.card
            ) : (
              <Card
                key={talk.id}
                ref={visited.refFor(talk.id)}
                talk={talk}
                time={time}
                saved={agenda.saved.has(talk.id)}
                speaking={agenda.speaking.has(talk.id)}
                clash={agenda.clashes.get(talk.id)}
                booking={agenda.bookings.get(talk.id)}
                onToggle={agenda.toggle}
              />
            ),
          )}
        </ul>
      </div>
    ),
  );
}

interface CardProps {
  ref?: Ref<HTMLLIElement>;
  talk: Talk;
  time: ProgrammeTime;
  saved: boolean;
  speaking: boolean;
  clash: string | undefined;
  booking: BookingState | 'open' | undefined;
  onToggle: Agenda['toggle'];
}

/** Plain elements and memoised, since a day may have a thousand. */
const Card = memo(function Card({
  ref,
  talk,
  time,
  saved,
  speaking,
  clash,
  booking,
  onToggle,
}: CardProps): ReactNode {
  const { t } = useTranslation();
  const title = talk.title || t('programme.untitled');
  return (
    <li
      ref={ref}
      className={classes.card}
      style={trackColour(talk)}
      data-break={talk.isBreak || undefined}
      data-cancelled={talk.cancelled || undefined}
    >
      <div className={classes.words}>
        <Link to={`/speech/${talk.id}`} className={classes.title} dir="auto">
          {title}
        </Link>
        <div className={classes.detail}>
          {[time.span(talk), talk.room?.name, talk.track?.name].filter(Boolean).join(' · ')}
        </div>
        <div className={classes.detail}>
          {speaking ? (
            <b>{t('programme.youSpeak')}</b>
          ) : (
            talk.speakers.map(({ name }) => name).join(', ')
          )}
        </div>
        {booking && !talk.cancelled && (
          <div className={classes.detail}>
            <b>{t(`workshops.state.${booking}`)}</b>
          </div>
        )}
        {talk.cancelled && <div className={classes.warning}>{t('programme.cancelled')}</div>}
        {clash && <div className={classes.warning}>{t('programme.clash', { title: clash })}</div>}
      </div>
      {(saved || !talk.cancelled) && (
        <button
          type="button"
          className={classes.save}
          aria-pressed={saved}
          aria-label={t('programme.saveTalk', { title })}
          onClick={() => onToggle(talk)}
        >
          <Bookmark size={22} aria-hidden />
        </button>
      )}
    </li>
  );
});
