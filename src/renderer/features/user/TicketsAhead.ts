import { useRead } from '#renderer/domain/hub/use-read.ts';
import { OwnTicketsDocument } from './operations.generated.ts';

export default function TicketsAhead(): null {
  useRead(OwnTicketsDocument, {}, { offline: true });
  return null;
}
