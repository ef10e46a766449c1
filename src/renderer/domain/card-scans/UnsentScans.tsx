import { Alert, Button, Group, Loader, Stack, Text } from '@mantine/core';
import { CloudOff, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isRefused, type Letter } from '#renderer/domain/outbox/letters.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { isOutage } from '#renderer/ui/refusal-of.ts';
import { Refusal } from '#shared/refusal.ts';
import { explain } from '#shared/texts/index.ts';
import type { CardScans, ScanKind } from './use-card-scans.ts';

interface Props<K extends ScanKind> {
  queue: CardScans<K>;
  /** More about a scan that is held up, such as a field for a note. */
  children: (scan: Letter<K>) => ReactNode;
}

/** The scans that the hub has refused, or has yet to take. Newest first. */
export function UnsentScans<K extends ScanKind>({ queue, children }: Props<K>): ReactNode {
  const { t } = useTranslation();
  const timeOf = useEventTime();
  return queue.letters.toReversed().map((scan) => {
    const { key, trouble } = scan;
    const time = timeOf(scan.variables.input.scannedAt);
    if (!trouble) {
      return (
        <Group key={key} component="output" gap="sm" p="sm">
          <Loader size="sm" />
          {t('people.scan.sending')}
        </Group>
      );
    }
    const refused = isRefused(scan);
    const offline = isOutage(new Refusal(trouble.code));
    return (
      <Alert
        key={key}
        color={refused ? 'red' : 'yellow'}
        icon={refused ? <TriangleAlert /> : <CloudOff />}
      >
        <Stack gap="xs" align="flex-start">
          <Text fw={650}>{t(refused ? 'people.scan.refused' : 'people.scan.kept', { time })}</Text>
          <Text size="sm">{offline ? t('people.scan.keptText') : explain(t, trouble)}</Text>
          {children(scan)}
          {refused ? (
            <Button variant="default" size="xs" onClick={() => queue.discard(scan)}>
              {t('app.close')}
            </Button>
          ) : (
            <ConfirmButton
              size="xs"
              destructive
              label={t('people.scan.discard')}
              question={t('people.scan.discardQuestion')}
              text={t('people.scan.discardText')}
              onConfirm={async () => queue.discard(scan)}
            />
          )}
        </Stack>
      </Alert>
    );
  });
}
