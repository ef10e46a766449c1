import type { ReactNode } from 'react';
import { useMeetingChanges } from '#renderer/domain/meeting-changes.ts';
import { useOfflineQuery } from '#renderer/domain/offline.ts';
import { useSite } from '#renderer/domain/site.ts';
import { UnreadMark } from '#renderer/ui/UnreadMark.tsx';
import { MeetingsToAnswerDocument } from '#shared/generated/graphql.ts';

export default function MeetingsMark(): ReactNode {
  const { editionId } = useSite();
  const { data, refetch } = useOfflineQuery(MeetingsToAnswerDocument, { editionId }, 'cache-first');
  useMeetingChanges(refetch);
  return <UnreadMark count={data?.meetingsToAnswer ?? 0} />;
}
