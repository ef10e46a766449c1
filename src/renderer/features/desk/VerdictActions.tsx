import { Button, Group } from '@mantine/core';
import { ShieldCheck, Undo2, UserCheck, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useViewer } from '#renderer/domain/viewer.ts';
import { letsThrough } from '#shared/admission/verdicts.ts';
import type { DeskSetup, DeskTicket, ScanResult, UndoRequest } from '#shared/desk.ts';
import { can } from '#shared/roles.ts';
import type { Desk } from './desk.ts';
import { PrintButton } from './PrintButton.tsx';
import { MarkPaid, type TicketView } from './TicketDrawer.tsx';

interface Props {
  result: ScanResult;
  /** The scan let nobody in or out, so there is nothing to undo or override. */
  printedOnly: boolean;
  desk: Desk;
  setup: DeskSetup | undefined;
  onUndo: (request: UndoRequest) => void;
  onOverride: (ticket: DeskTicket) => void;
  onScanAgain: (ticketId: string) => void;
  onConfirm: (ticketId: string) => void;
  onOpen: (ticketId: string, view: TicketView) => void;
}

/** What can be done about the verdict on the screen. */
export function VerdictActions(props: Props): ReactNode {
  const { result, printedOnly, desk, onUndo, onOverride, onScanAgain, onConfirm, onOpen } = props;
  const { t } = useTranslation();
  const { roles } = useViewer();
  const { ticket, perhaps, verdict, earlierEntry } = result;
  if (perhaps) {
    return (
      <Group>
        <Button
          variant="default"
          size="lg"
          leftSection={<UserCheck size={22} />}
          onClick={() => onConfirm(perhaps.id)}
        >
          {t('desk.perhaps.confirm')}
        </Button>
      </Group>
    );
  }
  if (!ticket) return null;
  const passed = letsThrough(verdict);
  const undoable = passed ? result.scanId : earlierEntry?.undoable && earlierEntry.scanId;

  return (
    <Group gap="xs">
      {!desk.isDoor && (
        <MarkPaid
          desk={desk}
          setup={props.setup}
          ticket={ticket}
          onPaid={() => onScanAgain(ticket.id)}
        />
      )}
      {desk.printer && (verdict === 'admitted' || verdict === 'already-used') && (
        <PrintButton
          ticket={ticket}
          printer={desk.printer}
          onCorrect={() => onOpen(ticket.id, 'correction')}
        />
      )}
      <Button
        variant="default"
        leftSection={<UserRound size={18} />}
        onClick={() => onOpen(ticket.id, ticket.name || desk.isDoor ? 'file' : 'correction')}
      >
        {t(ticket.name || desk.isDoor ? 'desk.file.open' : 'desk.file.name')}
      </Button>
      {undoable && !printedOnly && (
        <Button
          variant="default"
          leftSection={<Undo2 size={18} />}
          onClick={() => onUndo({ ticketId: ticket.id, scanId: undoable })}
        >
          {passed ? t('desk.undo') : t('desk.undoEarlier')}
        </Button>
      )}
      {!passed && !printedOnly && can(roles, 'supervise') && (
        <Button
          variant="default"
          leftSection={<ShieldCheck size={18} />}
          onClick={() => onOverride(ticket)}
        >
          {t('desk.override.open')}
        </Button>
      )}
    </Group>
  );
}
