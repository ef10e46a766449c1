import { Paper, Progress, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useProgrammeTime } from '#renderer/domain/use-programme-time.ts';
import { useVisit, useVisited } from '#renderer/domain/visited.ts';
import { useNow } from '#renderer/ui/use-now.ts';
import { SECOND } from '#shared/time.ts';
import { DayPicker, useDay } from '#renderer/domain/DayPicker.tsx';
import { RoomDoorsDocument, type RoomDoorsQuery } from './operations.generated.ts';
import classes from './Programme.module.css';
import { ProgrammeFrame, type ViewProps } from './ProgrammeFrame.tsx';
import { TalkList } from './TalkList.tsx';

const REFRESH = 30 * SECOND;

export default function RoomsPage(): ReactNode {
  // The list and a room are two pages, each of which starts from what was last visited.
  return <ProgrammeFrame key={useParams().room_id} name="rooms" view={Rooms} />;
}

function Rooms({ programme, agenda }: ViewProps): ReactNode {
  const { t } = useTranslation();
  const time = useProgrammeTime();
  const navigate = useNavigate();
  const params = useParams();
  const now = useNow(REFRESH);
  const doors = useRead(RoomDoorsDocument, {}, { poll: REFRESH }).data?.roomDoors;
  const room = programme.rooms.find(({ id }) => String(id) === params.room_id);
  useVisit('room', room?.id);
  const visited = useVisited('room');
  const held = programme.talks.filter((talk) => (room ? talk.room === room : talk.room));
  const days = [...new Set(held.map((talk) => talk.day))];
  const day = useDay(days, params.day);
  const talks = held.filter((talk) => talk.day === day);
  const doorOf = (id: number): ReactNode => (
    <Door door={doors?.find(({ roomId }) => roomId === id)} />
  );
  const picker = (
    <DayPicker
      days={days}
      day={day}
      onChange={(next) =>
        void navigate(`/rooms/day/${next}${room ? `/${room.id}` : ''}`, { replace: true })
      }
    />
  );

  if (room) {
    return (
      <>
        <Paper withBorder p="sm">
          <Title order={2} size="h3">
            {room.name}
          </Title>
          {doorOf(room.id)}
        </Paper>
        {picker}
        <div>
          <TalkList talks={talks} agenda={agenda} empty={t('programme.rooms.none')} />
        </div>
      </>
    );
  }
  const byRoom = Map.groupBy(talks, ({ roomId }) => roomId);
  return (
    <>
      {picker}
      {talks.length === 0 && <Text c="dimmed">{t('programme.rooms.none')}</Text>}
      <ul className={classes.cards}>
        {programme.rooms.map(({ id, name }) => {
          const own = byRoom.get(id);
          const next = own?.find(({ endsAt, cancelled }) => endsAt > now && !cancelled);
          return (
            own && (
              <li key={id} ref={visited.refFor(id)} className={classes.card}>
                <Stack className={classes.words} gap={2} pr="xs">
                  <Link to={`/rooms/day/${day}/${id}`} className={classes.title}>
                    {name}
                  </Link>
                  <div className={classes.detail}>
                    {t('programme.rooms.talks', { count: own.length })}
                  </div>
                  {next && <Text size="sm">{`${time.span(next)} · ${next.title}`}</Text>}
                  {doorOf(id)}
                </Stack>
              </li>
            )
          );
        })}
      </ul>
    </>
  );
}

function Door({ door }: { door: RoomDoorsQuery['roomDoors'][number] | undefined }): ReactNode {
  const { t } = useTranslation();
  if (!door) return null;
  const { badges, mayEnter, inside, capacity } = door;
  const isFull = capacity !== null && inside >= capacity;
  const count = t(capacity === null ? 'desk.place.inside' : 'desk.place.insideOf', {
    inside,
    capacity,
  });
  return (
    <Stack gap={4} mt={4}>
      <Text size="sm">
        {badges
          ? t('programme.rooms.badges', { badges: badges.join(', ') })
          : t('programme.rooms.allBadges')}
      </Text>
      {mayEnter === false && <div className={classes.warning}>{t('programme.rooms.notYours')}</div>}
      <Text size="sm" fw={600}>
        {isFull ? `${t('desk.verdict.full.title')} · ${count}` : count}
      </Text>
      {capacity !== null && (
        <Progress
          aria-label={count}
          color={isFull ? 'red.9' : undefined}
          value={Math.min(100, (100 * inside) / (capacity || 1))}
        />
      )}
    </Stack>
  );
}
