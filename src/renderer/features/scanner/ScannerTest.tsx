import { Alert, Button, Code, Group, Loader, Paper, Stack, Text } from '@mantine/core';
import { CircleCheck, CircleHelp, ScanLine, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SaveScannerSettings } from '#renderer/domain/scanner/use-scanner-state.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { arrivedText } from '#shared/scanning/diagnosis.ts';
import type { WedgeTiming } from '#shared/scanning/keystrokes.ts';
import { WEDGE_RANGES } from '#shared/scanning/settings.ts';
import type { Trial } from './use-trials.ts';

interface Tuning {
  timing: WedgeTiming;
  save: SaveScannerSettings;
}

/** Control characters are written in hex, as in a scanner's manual. */
const visible = (text: string): string =>
  text.replace(
    /\p{Cc}/gu,
    (control) => `<${control.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}>`,
  );

export function ScannerTest({ trials, ...tuning }: Tuning & { trials: Trial[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Panel title={t('scanner.test.title')} hint={t('scanner.test.hint')}>
      <Stack role="log" aria-label={t('scanner.test.title')} gap="xs">
        {trials.length === 0 && (
          <Stack align="center" gap={4} py="xl" c="dimmed">
            <ScanLine size={40} strokeWidth={1.5} aria-hidden />
            <Text>{t('scanner.test.empty')}</Text>
          </Stack>
        )}
        {trials.map((trial) => (
          <TrialCard key={trial.id} trial={trial} {...tuning} />
        ))}
      </Stack>
    </Panel>
  );
}

function TrialCard({ trial, ...tuning }: Tuning & { trial: Trial }): ReactNode {
  const { t } = useTranslation();
  const { scan, diagnosis, error } = trial;
  const arrived = arrivedText(scan);
  const others = diagnosis?.code === null ? scan.readings.filter((text) => text !== arrived) : [];
  return (
    <Paper component="article" withBorder p="sm">
      <Stack gap={6}>
        <Group justify="space-between" gap="xs">
          {diagnosis && (
            <Group gap={6} wrap="nowrap">
              {diagnosis.code === null ? (
                <CircleHelp size={20} aria-hidden />
              ) : (
                <CircleCheck size={20} color="var(--mantine-color-green-text)" aria-hidden />
              )}
              <Text fw={700}>
                {t(diagnosis.code === null ? 'scanner.test.unknown' : 'scanner.test.known')}
              </Text>
            </Group>
          )}
          {!diagnosis && !error && <Loader size="xs" />}
          <Text size="sm" c="dimmed">
            {t(`scanner.test.source.${scan.source}`)}
          </Text>
        </Group>
        <ErrorAlert error={error} />
        <Reading label={t('scanner.test.arrived')} text={arrived} />
        {others.map((text) => (
          <Reading key={text} label={t('scanner.test.alsoTried')} text={text} />
        ))}
        {diagnosis?.code && diagnosis.code !== arrived && (
          <Reading label={t('scanner.test.readAs')} text={diagnosis.code} />
        )}
        {diagnosis?.repairs.map((repair) => (
          <Text key={repair} size="sm">
            {t(`scanner.test.repair.${repair}`)}
          </Text>
        ))}
        {scan.source === 'wedge' && <Pace {...scan} {...tuning} />}
      </Stack>
    </Paper>
  );
}

function Reading({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <Code fz="sm" style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-wrap' }}>
        {visible(text)}
      </Code>
    </div>
  );
}

function Pace(props: Tuning & { paceMs: number; longestGapMs: number }): ReactNode {
  const { t } = useTranslation();
  const { timing, save, paceMs, longestGapMs } = props;
  // Half as much again, to the nearest ten.
  const maxGapMs = Math.min(WEDGE_RANGES.maxGapMs.max, Math.round(longestGapMs * 0.15) * 10);
  const allow = useAction(() => save({ wedge: { ...timing, maxGapMs } }));
  return (
    <>
      <Text size="sm" c="dimmed">
        {t('scanner.test.pace', { pace: Math.round(paceMs), gap: Math.round(longestGapMs) })}
      </Text>
      {longestGapMs > timing.maxGapMs && (
        <Alert color="yellow" icon={<TriangleAlert />}>
          <Text size="sm">{t('scanner.test.tooSlow', { limit: timing.maxGapMs })}</Text>
          <Button variant="default" size="xs" mt="xs" onClick={() => allow.run()}>
            {t('scanner.test.allow', { gap: maxGapMs })}
          </Button>
        </Alert>
      )}
    </>
  );
}
