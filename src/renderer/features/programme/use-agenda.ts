import { notifications } from '@mantine/notifications';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { WorkshopsDocument } from '#renderer/domain/programme.generated.ts';
import { isOnStage, type Programme, type Talk } from '#renderer/domain/programme.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { overlaps } from '#shared/programme.ts';
import type { BookingState } from '#shared/workshops.ts';
import { MyAgendaDocument, SetTalkSavedDocument } from './operations.generated.ts';

export interface Agenda {
  saved: ReadonlySet<number>;
  speaking: ReadonlySet<number>;
  /** By talk, the title of another in the agenda that it overlaps. */
  clashes: ReadonlyMap<number, string>;
  /** By talk, for those that have to be booked. */
  bookings: ReadonlyMap<number, BookingState | 'open'>;
  prefersGrid: boolean;
  calendarPath: string | null;
  /** Keeps its identity between renders. */
  toggle: (talk: Talk) => void;
}

export function useAgenda({ talks }: Programme): Agenda {
  const { t } = useTranslation();
  const write = useWrite();
  const { data } = useRead(MyAgendaDocument, {}, { offline: true });
  const { prefersGrid = false, calendarPath = null } = data?.myAgenda ?? {};

  const { saved, speaking, own, clashes } = useMemo(() => {
    const ids = {
      saved: new Set(data?.myAgenda.savedIds),
      speaking: new Set(data?.myAgenda.speakingIds),
    };
    const attended = talks.filter(
      (talk) => isOnStage(talk) && (ids.saved.has(talk.id) || ids.speaking.has(talk.id)),
    );
    const pairs = overlaps(attended).flatMap(([a, b]) => [
      [a.id, b.title] as const,
      [b.id, a.title] as const,
    ]);
    return { ...ids, own: attended, clashes: new Map(pairs) };
  }, [data, talks]);

  const offers = useRead(WorkshopsDocument, {}, { offline: true }).data?.workshops;
  const bookings = useMemo(
    () => new Map(offers?.map(({ talkId, state }) => [talkId, state ?? ('open' as const)])),
    [offers],
  );

  const toggle = useAction(async (talk: Talk) => {
    const saving = !saved.has(talk.id);
    await write(SetTalkSavedDocument, { talkId: talk.id, saved: saving });
    const other = own.find(
      ({ id, startsAt, endsAt }) =>
        id !== talk.id && startsAt < talk.endsAt && talk.startsAt < endsAt,
    );
    if (saving && other && isOnStage(talk))
      notifications.show({
        color: 'yellow',
        message: t('programme.clash', { title: other.title }),
      });
  });

  return {
    saved,
    speaking,
    clashes,
    bookings,
    prefersGrid,
    calendarPath,
    toggle: toggle.run,
  };
}
