import { Alert, Button, Group, NativeSelect, Paper, Progress, Stack, Text } from '@mantine/core';
import { CircleCheck, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Counts } from '#renderer/ui/Counts.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FileDrop } from '#renderer/ui/FileDrop.tsx';
import { saveFile } from '#renderer/ui/save-file.ts';
import { ENCODINGS, type FileReading } from '#shared/imports.ts';
import { separatorIn } from '#shared/export.ts';
import { ImportQuestions } from './ImportQuestions.tsx';
import { ImportTabs, type ImportTab } from './ImportTabs.tsx';
import type { Import } from './use-import.ts';

/** What one kind of import makes of its report. */
export interface Findings {
  /** The words on the button that imports; null when the file would change nothing. */
  confirm: string | null;
  /** It cannot be imported as it is. */
  isRefused?: boolean;
  /** What must be seen before all else. */
  first?: ReactNode;
  counts: { label: string; value: number }[];
  /** With whatever most needs a look in front. */
  tabs: ImportTab[];
}

interface Props<Report extends FileReading> {
  run: Import<Report>;
  drop: { title: string; text: string };
  template?: Record<'en' | 'it', string[][]>;
  done: string;
  /** Where to go once it is imported. */
  next?: ReactNode;
  /** The share of the import that is done, if the hub tells. */
  progress?: number;
  findings(report: Report, isOpen: boolean): Findings;
}

function saveTemplate(
  name: string,
  template: Record<'en' | 'it', string[][]>,
  language: string,
): void {
  const rows = language === 'it' ? template.it : template.en;
  const separator = separatorIn(navigator.language);
  const lines = rows.map((row) => row.map((cell) => `"${cell}"`).join(separator));
  saveFile(`${name}.csv`, new Blob([`\uFEFF${lines.join('\r\n')}\r\n`], { type: 'text/csv' }));
}

/** The screen of every import: the drop, the preview with its corrections, and the result. */
export function ImportFrame<Report extends FileReading>(props: Props<Report>): ReactNode {
  const { run, drop, template, progress } = props;
  const { t, i18n } = useTranslation();
  const { draft, busy } = run;
  if (!draft?.report) {
    return (
      <Stack>
        <ErrorAlert error={run.error} />
        {draft && Boolean(run.error) && <EncodingPicker run={run} />}
        <FileDrop {...drop} busy={busy} onFile={run.choose} />
        {template && (
          <Button
            variant="default"
            mr="auto"
            leftSection={<Download size={16} />}
            onClick={() => saveTemplate(run.kind, template, i18n.language)}
          >
            {t('imports.template')}
          </Button>
        )}
      </Stack>
    );
  }

  const { report, request, state } = draft;
  const isOpen = state !== 'imported';
  const found = report.needsMapping ? null : props.findings(report, isOpen);
  const isCorrected = request.encoding ?? request.choices[0] ?? request.answers[0];
  const confirm =
    found?.confirm ??
    (found && (draft.sourceId ? t('imports.follow') : isCorrected && t('imports.keepCorrections')));
  const isNothingNew = found?.confirm === null && !found.isRefused;
  const anotherFile = (
    <Button variant="default" disabled={busy} onClick={run.startOver}>
      {t('imports.anotherFile')}
    </Button>
  );
  return (
    <Stack>
      <ErrorAlert error={run.error} />
      {found?.first}
      {isOpen ? (
        <Paper withBorder p="md">
          <Stack gap="sm">
            <Group justify="space-between">
              <div style={{ minWidth: 0 }}>
                <Text fw={700} style={{ overflowWrap: 'anywhere' }}>
                  {[draft.fileName, report.sheet].filter(Boolean).join(' · ')}
                </Text>
                <Text size="sm" c="dimmed">
                  {t(`imports.${state === 'previewing' && isNothingNew ? 'nothingNew' : state}`)}{' '}
                  {report.remembered && t('imports.remembered')}
                </Text>
              </div>
              <Group gap="xs">
                {anotherFile}
                {confirm && !found?.isRefused && (
                  <Button loading={busy} onClick={run.confirm}>
                    {confirm}
                  </Button>
                )}
              </Group>
            </Group>
            {report.encoding !== null && <EncodingPicker run={run} />}
            {state === 'importing' && progress !== undefined && (
              <Progress value={progress * 100} animated aria-label={t('imports.importing')} />
            )}
          </Stack>
        </Paper>
      ) : (
        <Alert color="green" icon={<CircleCheck />}>
          <Group gap="xs">
            <Text fw={700} mr="auto">
              {props.done} {draft.isFollowed && t('imports.followed')}
            </Text>
            {anotherFile}
            {props.next}
          </Group>
        </Alert>
      )}
      {report.needsMapping && <Alert color="yellow">{t(`imports.needsMapping.${run.kind}`)}</Alert>}
      {found && found.counts.length > 0 && <Counts counts={found.counts} />}
      <ImportQuestions run={run} report={report} isOpen={isOpen} />
      <ImportTabs run={run} columns={isOpen ? report.columns : []} tabs={found?.tabs ?? []} />
    </Stack>
  );
}

function EncodingPicker({ run }: { run: Import }): ReactNode {
  const { t } = useTranslation();
  const { report, request } = run.draft ?? {};
  const used = report?.encoding ?? request?.encoding;
  const example = report?.encodingExample;
  return (
    <NativeSelect
      label={t('imports.encoding')}
      description={example && t('imports.encodingCheck', { example })}
      styles={{ wrapper: { maxWidth: 220 } }}
      disabled={run.busy}
      data={[
        ...(used ? [] : [{ value: '', label: t('imports.encodingAuto') }]),
        ...new Set([...ENCODINGS, ...(used ? [used] : [])]),
      ]}
      value={used ?? ''}
      onChange={({ currentTarget }) => run.setEncoding(currentTarget.value || null)}
    />
  );
}
