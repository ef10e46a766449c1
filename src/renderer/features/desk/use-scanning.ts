import { notifications } from '@mantine/notifications';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { sound } from '#renderer/domain/verdict-look.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import type { ScanRequest, UndoRequest } from '#shared/desk.ts';
import type { Desk } from './desk.ts';
import type { Place } from './use-place.ts';
import type { Shown } from './VerdictPanel.tsx';

interface Scanning {
  shown: Shown;
  scan: (request: ScanRequest) => void;
  undo: (request: UndoRequest) => void;
  /** After a ticket was changed, so that the verdict on the screen does not show the old name. */
  refresh: (ticketId: string) => void;
}

/** Scans at the desk's place, and keeps the latest verdict. */
export function useScanning(desk: Desk, place: Place): Scanning {
  const { t } = useTranslation();
  const [shown, setShown] = useState<Shown>({ kind: 'ready' });
  const turns = useRef({ taken: 0, shown: 0 });

  function scan(asked: ScanRequest): void {
    const request = { ...place, ...asked };
    const turn = (turns.current.taken += 1);
    function show(next: Shown): void {
      // Over a network, answers can overtake each other.
      if (turn < turns.current.shown) return;
      turns.current.shown = turn;
      setShown(next);
      sound(next.kind === 'result' ? next.result.verdict : 'unknown');
    }
    desk.scan(request).then(
      (result) =>
        result && show({ kind: 'result', result, printedOnly: request.mode === 'print-only' }),
      (error: unknown) => show({ kind: 'failure', error }),
    );
  }

  const undo = useAction(async (request: UndoRequest) => {
    await desk.undo(request);
    setShown((last) =>
      last.kind === 'result' && last.result.ticket?.id === request.ticketId
        ? { kind: 'ready' }
        : last,
    );
    notifications.show({ message: t('desk.undone') });
  });

  const refresh = useAction(async (ticketId: string) => {
    const { ticket } = await desk.ticketFile(ticketId);
    setShown((last) =>
      last.kind === 'result' && last.result.ticket?.id === ticketId
        ? { ...last, result: { ...last.result, ticket } }
        : last,
    );
  }, 'in-place');

  return { shown, scan, undo: undo.run, refresh: refresh.run };
}
