import { useApolloClient } from '@apollo/client/react';
import { notifications } from '@mantine/notifications';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { mutate } from '#renderer/domain/api.ts';
import { useOfflineQuery } from '#renderer/domain/offline.ts';
import { isOnStage, type Programme, type Talk } from '#renderer/domain/programme.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useAction } from '#renderer/ui/use-action.ts';
import { MyAgendaDocument, SetTalkSavedDocument } from '#shared/generated/graphql.ts';
import { overlaps } from '#shared/programme.ts';

export interface Agenda {
  saved: ReadonlySet<number>;
  speaking: ReadonlySet<number>;
  /** By talk, the title of another in the agenda that it overlaps. */
  clashes: ReadonlyMap<number, string>;
  prefersGrid: boolean;
  calendarPath: string | null;
  /** Keeps its identity between renders. */
  toggle: (talk: Talk) => void;
  reload: () => Promise<unknown>;
}

export function useAgenda({ talks }: Programme): Agenda {
  const { t } = useTranslation();
  const client = useApolloClient();
  const { editionId } = useSite();
  const { data, refetch } = useOfflineQuery(MyAgendaDocument, { editionId });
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

  const toggle = useAction(async (talk: Talk) => {
    const saving = !saved.has(talk.id);
    await mutate(client, SetTalkSavedDocument, { editionId, talkId: talk.id, saved: saving });
    const other = own.find(
      ({ id, startsAt, endsAt }) =>
        id !== talk.id && startsAt < talk.endsAt && talk.startsAt < endsAt,
    );
    if (saving && other && isOnStage(talk))
      notifications.show({
        color: 'yellow',
        message: t('programme.clash', { title: other.title }),
      });
    await refetch();
  });

  return {
    saved,
    speaking,
    clashes,
    prefersGrid,
    calendarPath,
    toggle: toggle.run,
    reload: refetch,
  };
}
