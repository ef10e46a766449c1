import { Alert, Button, Group, Loader, Stack, Text } from '@mantine/core';
import { CloudOff, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { explain } from '#shared/texts/index.ts';
import { isRefused, type QueuedScan } from './scan-queue.ts';
import type { WaitingScans } from './use-scan-queue.ts';

interface Props<Extra> {
  queue: WaitingScans<Extra>;
  /** More about a scan that is held up, such as a field for a note. */
  children: (scan: QueuedScan<Extra>) => ReactNode;
}

/** The scans that the hub has refused, or has yet to take. Newest first. */
export function UnsentScans<Extra>({ queue, children }: Props<Extra>): ReactNode {
  const { t } = useTranslation();
  const timeOf = useEventTime();
  return queue.scans.toReversed().map((scan) => {
    const { scanId, trouble } = scan;
    const time = timeOf(scan.scannedAt);
    if (!trouble) {
      return (
        <Group key={scanId} component="output" gap="sm" p="sm">
          <Loader size="sm" />
          {t('people.scan.sending')}
        </Group>
      );
    }
    const refused = isRefused(scan);
    const offline = trouble.code === 'error.hub_unreachable';
    return (
      <Alert
        key={scanId}
        color={refused ? 'red' : 'yellow'}
        icon={refused ? <TriangleAlert /> : <CloudOff />}
      >
        <Stack gap="xs" align="flex-start">
          <Text fw={650}>{t(refused ? 'people.scan.refused' : 'people.scan.kept', { time })}</Text>
          <Text size="sm">{offline ? t('people.scan.keptText') : explain(t, trouble)}</Text>
          {children(scan)}
          {refused ? (
            <Button variant="default" size="xs" onClick={() => queue.discard(scanId)}>
              {t('app.close')}
            </Button>
          ) : (
            <ConfirmButton
              size="xs"
              destructive
              label={t('people.scan.discard')}
              question={t('people.scan.discardQuestion')}
              text={t('people.scan.discardText')}
              onConfirm={async () => queue.discard(scanId)}
            />
          )}
        </Stack>
      </Alert>
    );
  });
}
