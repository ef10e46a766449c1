import { useMeetings } from '#renderer/domain/meetings.ts';
import { useDiary } from './use-diary.ts';

export default function MeetingsAhead(): null {
  useMeetings();
  useDiary();
  return null;
}
