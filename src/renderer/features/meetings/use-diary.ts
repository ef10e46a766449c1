import { useMemo } from 'react';
import { merge } from 'rxjs';
import { useChanges } from '#renderer/domain/hub/changes.ts';
import { useRead, type Read } from '#renderer/domain/hub/use-read.ts';
import { MyMeetingsChangedDocument } from '#renderer/domain/meetings.generated.ts';
import { dated, type Dated } from '#renderer/domain/meetings.ts';
import { useSite } from '#renderer/domain/site.ts';
import { overlapping } from '#shared/meetings.ts';
import type { Span } from '#shared/programme.ts';
import { MINUTE } from '#shared/time.ts';
import {
  MeetingDiaryDocument,
  type MeetingDiaryQuery,
  MeetingSetupChangedDocument,
} from './operations.generated.ts';

export type Slot = Dated<MeetingDiaryQuery['meetingDiary']['slots'][number]>;

export interface Diary {
  slots: Slot[];
  /** The title of a talk in the viewer's agenda at that time. */
  clashWith: (span: Span) => string | undefined;
}

export function useDiary(): Omit<Read<unknown>, 'amend'> & { diary?: Diary } {
  const { timezone } = useSite();
  const live = merge(
    useChanges(MyMeetingsChangedDocument),
    useChanges(MeetingSetupChangedDocument),
  );
  const read = useRead(MeetingDiaryDocument, {}, { offline: true, live, poll: 5 * MINUTE });
  const { data } = read;
  const diary = useMemo((): Diary | undefined => {
    if (!data) return undefined;
    const talks = dated(data.meetingDiary.talks, timezone);
    return {
      slots: dated(data.meetingDiary.slots, timezone),
      clashWith: (span) => talks.find(overlapping(span))?.title,
    };
  }, [data, timezone]);
  return { ...read, diary };
}
