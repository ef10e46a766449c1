import { useMemo } from 'react';
import { useMeetingChanges } from '#renderer/domain/meeting-changes.ts';
import { dated, type Dated } from '#renderer/domain/meetings.ts';
import { useOfflineQuery } from '#renderer/domain/offline.ts';
import { useSite } from '#renderer/domain/site.ts';
import * as api from '#shared/generated/graphql.ts';
import { overlapping } from '#shared/meetings.ts';
import type { Span } from '#shared/programme.ts';

export type Slot = Dated<api.MeetingDiaryQuery['meetingDiary']['slots'][number]>;

export interface Diary {
  slots: Slot[];
  /** The title of a talk in the viewer's agenda at that time. */
  clashWith: (span: Span) => string | undefined;
}

export function useDiary(): { diary?: Diary; error: unknown; refetch: () => Promise<unknown> } {
  const { editionId, timezone } = useSite();
  const { data, error, refetch } = useOfflineQuery(api.MeetingDiaryDocument, { editionId });
  useMeetingChanges(refetch);
  useMeetingChanges(refetch, api.MeetingSetupChangedDocument);
  const diary = useMemo((): Diary | undefined => {
    if (!data) return undefined;
    const talks = dated(data.meetingDiary.talks, timezone);
    return {
      slots: dated(data.meetingDiary.slots, timezone),
      clashWith: (span) => talks.find(overlapping(span))?.title,
    };
  }, [data, timezone]);
  return { diary, error, refetch };
}
