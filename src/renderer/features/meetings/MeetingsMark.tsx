import type { ReactNode } from 'react';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWithMeetings } from '#renderer/domain/meetings.ts';
import { UnreadMark } from '#renderer/ui/UnreadMark.tsx';
import { MeetingsToAnswerDocument } from './operations.generated.ts';

export default function MeetingsMark(): ReactNode {
  const { data } = useRead(MeetingsToAnswerDocument, {}, useWithMeetings());
  return <UnreadMark count={data?.meetingsToAnswer ?? 0} />;
}
