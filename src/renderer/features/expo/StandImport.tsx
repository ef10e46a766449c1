import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { CircleCheck, Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { uploadFile } from '#renderer/domain/hub/files.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { Counts } from '#renderer/ui/Counts.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FileDrop } from '#renderer/ui/FileDrop.tsx';
import { PagedTable } from '#renderer/ui/PagedTable.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { saveFile } from '#renderer/ui/save-file.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { standListPath, STANDS_TEMPLATE } from '#shared/expo-import.ts';
import { EXPO_LIMITS } from '#shared/expo.ts';
import { ImportStandsDocument, type ImportStandsMutation } from '#shared/generated/graphql.ts';
import { MINUTE } from '#shared/time.ts';

type Report = ImportStandsMutation['importStands'];

const COUNTS = ['added', 'updated', 'unchanged', 'managers'] as const;

function saveTemplate(language: string): void {
  // Italian Excel splits at semicolons, and English Excel at commas.
  const [rows, separator] =
    language === 'it' ? [STANDS_TEMPLATE.it, ';'] : [STANDS_TEMPLATE.en, ','];
  const lines = rows.map((row) => row.map((cell) => `"${cell}"`).join(separator));
  saveFile('stands.csv', new Blob([`\uFEFF${lines.join('\r\n')}\r\n`], { type: 'text/csv' }));
}

function Findings({ report }: { report: Report }): ReactNode {
  const { t } = useTranslation();
  const { problems, problemCount, changes } = report;
  if (problemCount > 0) {
    return (
      <Panel title={t('expo.import.problems')}>
        <PagedTable
          total={problemCount}
          head={[t('expo.import.row'), t('expo.import.column'), t('expo.import.problem')]}
          rows={problems.map(({ row, column, kind, value }) => [
            row,
            t(`expo.column.${column}`),
            t(`expo.import.kind.${kind}`, { value }),
          ])}
        />
      </Panel>
    );
  }
  return (
    <>
      <Counts
        counts={COUNTS.map((key) => ({ label: t(`expo.import.${key}`), value: report[key] }))}
      />
      {(['newParts', 'ignored'] as const).map(
        (key) =>
          report[key].length > 0 && (
            <Text key={key} size="sm">
              {t(`expo.import.${key}`, { names: report[key].join(', ') })}
            </Text>
          ),
      )}
      {changes.length > 0 && (
        <PagedTable
          total={changes.length}
          head={[t('expo.column.name'), t('expo.import.changes')]}
          rows={changes.map(({ name, isNew, columns }) => [
            name,
            isNew
              ? t('expo.import.isNew')
              : columns.map((column) => t(`expo.column.${column}`)).join(', '),
          ])}
        />
      )}
    </>
  );
}

export function StandImport(): ReactNode {
  const { t, i18n } = useTranslation();
  const write = useWrite();
  const { editionId } = useSite();
  const tokens = useTokens();
  const [answer, setAnswer] = useState<{ uploadId: string; report: Report; dryRun: boolean }>();
  const run = useAction(async (source: File | { uploadId: string }) => {
    const dryRun = source instanceof File;
    const { uploadId } = dryRun
      ? await uploadFile<{ uploadId: string }>(
          standListPath(editionId),
          tokens.access(),
          source,
          EXPO_LIMITS.fileBytes,
        )
      : source;
    const { importStands: report } = await write(
      ImportStandsDocument,
      { uploadId, dryRun },
      { patience: 5 * MINUTE },
    );
    setAnswer({ uploadId, report, dryRun });
  }, 'in-place');

  if (!answer) {
    return (
      <Stack>
        <ErrorAlert error={run.error} />
        <FileDrop
          title={t('expo.import.drop')}
          text={t('expo.import.dropText')}
          busy={run.busy}
          onFile={run.run}
        />
        <Button
          variant="default"
          mr="auto"
          leftSection={<Download size={16} />}
          onClick={() => saveTemplate(i18n.language)}
        >
          {t('expo.import.template')}
        </Button>
      </Stack>
    );
  }
  const { report, dryRun } = answer;
  return (
    <Stack>
      <ErrorAlert error={run.error} />
      <Alert color={dryRun ? 'gray' : 'green'} icon={!dryRun && <CircleCheck />}>
        <Group gap="xs">
          <Text fw={700} mr="auto">
            {t(dryRun ? 'expo.import.preview' : 'expo.import.done')}
          </Text>
          <Button variant="default" disabled={run.busy} onClick={() => setAnswer(undefined)}>
            {t('guestList.anotherFile')}
          </Button>
          {dryRun && report.problemCount === 0 && report.changes.length > 0 && (
            <Button loading={run.busy} onClick={() => run.run(answer)}>
              {t('expo.import.confirm')}
            </Button>
          )}
        </Group>
      </Alert>
      <Findings report={report} />
    </Stack>
  );
}
