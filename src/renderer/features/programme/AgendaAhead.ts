import { useRead } from '#renderer/domain/hub/use-read.ts';
import { ProgrammeDocument, WorkshopsDocument } from '#renderer/domain/programme.generated.ts';
import { MyAgendaDocument } from './operations.generated.ts';

export default function AgendaAhead(): null {
  useRead(ProgrammeDocument, {}, { offline: true, steady: true });
  useRead(MyAgendaDocument, {}, { offline: true });
  useRead(WorkshopsDocument, {}, { offline: true });
  return null;
}
