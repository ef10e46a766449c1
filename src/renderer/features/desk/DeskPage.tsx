import { useApolloClient } from '@apollo/client/react';
import { Alert, Anchor, Stack, VisuallyHidden } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { FileUp } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useHost } from '#renderer/domain/host.ts';
import { SampleTickets } from '#renderer/domain/SampleTickets.tsx';
import { CameraView } from '#renderer/domain/scanner/CameraView.tsx';
import { useScanner } from '#renderer/domain/scanner/use-scanner.ts';
import { useSite } from '#renderer/domain/site.ts';
import { sound } from '#renderer/domain/verdict-look.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { useAction } from '#renderer/ui/use-action.ts';
import { useLive } from '#renderer/ui/use-live.ts';
import type { DeskTicket, ScanRequest, UndoRequest } from '#shared/desk.ts';
import type { PrintStatus } from '#shared/printing.ts';
import { can } from '#shared/roles.ts';
import classes from './Desk.module.css';
import { stationDesk } from './desk.ts';
import { hubDesk } from './hub-desk.ts';
import { OverrideDialog } from './OverrideDialog.tsx';
import { PrintJobs, VirtualPrinter } from './PrintJobs.tsx';
import { RecentScans } from './RecentScans.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TicketSearch } from './TicketSearch.tsx';
import { VerdictActions } from './VerdictActions.tsx';
import { VerdictPanel, type Shown } from './VerdictPanel.tsx';

const noPrinting = (): Promise<undefined> => Promise.resolve(undefined);

export default function DeskPage(): ReactNode {
  const { t } = useTranslation();
  const { app } = useHost();
  const client = useApolloClient();
  const { editionId } = useSite();
  const printServer = t('printer.transport.http');
  const desk = useMemo(
    () => (app ? stationDesk(app) : hubDesk(client, editionId, printServer)),
    [app, client, editionId, printServer],
  );
  const { printer } = desk;
  const { value: printing } = useLive<PrintStatus | undefined>(
    printer?.status ?? noPrinting,
    printer?.onChange,
  );
  const { value: overview, error: overviewError } = useLive(desk.overview, desk.onChange);
  const [shown, setShown] = useState<Shown>({ kind: 'ready' });
  const [overriding, setOverriding] = useState<DeskTicket | null>(null);
  const turns = useRef({ taken: 0, shown: 0 });

  function scan(request: ScanRequest): void {
    const turn = (turns.current.taken += 1);
    function show(next: Shown): void {
      // Over a network, answers can overtake each other.
      if (turn < turns.current.shown) return;
      turns.current.shown = turn;
      setShown(next);
      sound(next.kind === 'result' ? next.result.verdict : 'unknown');
    }
    desk.scan(request).then(
      (result) => result && show({ kind: 'result', result }),
      (error: unknown) => show({ kind: 'failure', error }),
    );
  }
  useScanner({ onScan: (readings) => scan({ readings }), isKnownCode: desk.knows });

  const undo = useAction(async (request: UndoRequest) => {
    await desk.undo(request);
    setShown((last) =>
      last.kind === 'result' && last.result.ticket?.id === request.ticketId
        ? { kind: 'ready' }
        : last,
    );
    notifications.show({ message: t('desk.undone') });
  });

  const station = overview?.station;
  const isEmpty =
    overview?.attendance.expected === 0 && typeof station?.rosterProgress !== 'number';
  return (
    <div className={classes.desk}>
      <VisuallyHidden component="h1">{t('app.menu.desk')}</VisuallyHidden>
      <StatusBar
        overview={overview}
        unreachable={Boolean(overviewError)}
        printers={printer && (printing?.printers ?? [])}
      />
      <Stack miw={0}>
        <TicketSearch desk={desk} onPick={({ id }) => scan({ ticketId: id })} />
        {isEmpty && <NoGuests />}
        <VerdictPanel shown={shown} desk={desk}>
          {shown.kind === 'result' && (
            <VerdictActions
              key={shown.result.scanId}
              result={shown.result}
              printer={printer}
              onUndo={undo.run}
              onOverride={setOverriding}
            />
          )}
        </VerdictPanel>
        {printing && printer && <PrintJobs status={printing} controls={printer} />}
        <SampleTickets onScan={(readings) => scan({ readings })} />
      </Stack>
      <Stack miw={0}>
        <CameraView place="desk" onScan={(readings) => scan({ readings })} />
        {printing && printer?.jobPicture && (
          <VirtualPrinter status={printing} picture={printer.jobPicture} />
        )}
        <RecentScans scans={overview?.recentScans} onUndo={undo.run} />
      </Stack>
      {overriding && (
        <OverrideDialog
          ticket={overriding}
          onAdmit={(overrideReason) => scan({ ticketId: overriding.id, overrideReason })}
          onClose={() => setOverriding(null)}
        />
      )}
    </div>
  );
}

function NoGuests(): ReactNode {
  const { t } = useTranslation();
  const { roles } = useViewer();
  return (
    <Alert icon={<FileUp />} title={t('desk.noGuests.title')}>
      {can(roles, 'organise') ? (
        <Anchor component={Link} to="/admin/guests/import" underline="always">
          {t('desk.noGuests.import')}
        </Anchor>
      ) : (
        t('desk.noGuests.askAdmin')
      )}
    </Alert>
  );
}
