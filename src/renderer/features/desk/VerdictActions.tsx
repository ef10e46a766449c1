import { Button, Group, Popover, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { Printer, ShieldCheck, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useViewer } from '#renderer/domain/viewer.ts';
import { useAction } from '#renderer/ui/use-action.ts';
import { letsThrough } from '#shared/admission/verdicts.ts';
import type { DeskTicket, ScanResult, UndoRequest } from '#shared/desk.ts';
import { can } from '#shared/roles.ts';
import type { DeskPrinter } from './desk.ts';

interface Props {
  result: ScanResult;
  printer: DeskPrinter | null;
  onUndo: (request: UndoRequest) => void;
  onOverride: (ticket: DeskTicket) => void;
}

/** What can be done about the verdict on the screen. */
export function VerdictActions({ result, printer, onUndo, onOverride }: Props): ReactNode {
  const { t } = useTranslation();
  const { roles } = useViewer();
  const { ticket, verdict, earlierEntry } = result;
  if (!ticket) return null;
  const passed = letsThrough(verdict);
  const undoable = passed ? result.scanId : earlierEntry?.undoable && earlierEntry.scanId;

  return (
    <Group gap="xs">
      {printer && ticket.checkedIn && (passed || earlierEntry) && (
        <PrintButton ticket={ticket} printer={printer} />
      )}
      {undoable && (
        <Button
          variant="default"
          leftSection={<Undo2 size={18} />}
          onClick={() => onUndo({ ticketId: ticket.id, scanId: undoable })}
        >
          {passed ? t('desk.undo') : t('desk.undoEarlier')}
        </Button>
      )}
      {!passed && can(roles, 'supervise') && (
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

/** A first badge prints at once; a second one warns first. */
function PrintButton({ ticket, printer }: { ticket: DeskTicket; printer: DeskPrinter }): ReactNode {
  const { t } = useTranslation();
  const [hasBadge, setHasBadge] = useState(ticket.hasBadge);
  const [warning, setWarning] = useState(false);
  const print = useAction(async () => {
    setWarning(false);
    await printer.printBadge({ ticketId: ticket.id });
    setHasBadge(true);
    notifications.show({ message: t('desk.print.queued') });
  });

  return (
    <Popover
      opened={warning}
      onChange={setWarning}
      trapFocus
      returnFocus
      withArrow
      shadow="md"
      width={280}
    >
      <Popover.Target>
        <Button
          variant="default"
          leftSection={<Printer size={18} />}
          loading={print.busy}
          onClick={() => (hasBadge ? setWarning(!warning) : print.run())}
        >
          {hasBadge ? t('desk.print.again') : t('desk.print.first')}
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Text size="sm" mb="sm">
          {t('desk.print.warning')}
        </Text>
        <Button fullWidth onClick={() => print.run()}>
          {t('desk.print.confirm')}
        </Button>
      </Popover.Dropdown>
    </Popover>
  );
}
