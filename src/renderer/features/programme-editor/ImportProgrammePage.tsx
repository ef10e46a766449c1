import { Alert, Button, Checkbox, Group, Select, Stack, Text } from '@mantine/core';
import { CircleCheck, Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { uploadFile } from '#renderer/domain/hub/files.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FileDrop } from '#renderer/ui/FileDrop.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { saveFile } from '#renderer/ui/save-file.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { ImportProgrammeDocument } from '#shared/generated/graphql.ts';
import {
  DATE_ORDERS,
  PROGRAMME_LIMITS,
  PROGRAMME_TEMPLATE,
  programmeUploadPath,
  type ProgrammeImport,
} from '#shared/programme-import.ts';
import { MINUTE } from '#shared/time.ts';
import { ImportReport, type Report } from './ImportReport.tsx';

export default function ImportProgrammePage(): ReactNode {
  const { t, i18n } = useTranslation();
  const write = useWrite();
  const { editionId, timezone } = useSite();
  const tokens = useTokens();
  const [request, setRequest] = useState<ProgrammeImport | null>(null);
  const [answer, setAnswer] = useState<{ report: Report; imported: boolean } | null>(null);

  const run = useAction(async (source: File | ProgrammeImport) => {
    const next =
      source instanceof File
        ? {
            ...(await uploadFile<{ uploadId: string }>(
              programmeUploadPath(editionId),
              tokens.access(),
              source,
              PROGRAMME_LIMITS.fileBytes,
            )),
            dryRun: true,
          }
        : source;
    setRequest({ ...next, dryRun: true });
    const { importProgramme: report } = await write(
      ImportProgrammeDocument,
      { ...next },
      { patience: 5 * MINUTE },
    );
    setAnswer({ report, imported: !next.dryRun });
  }, 'in-place');
  const refusal = run.error ? refusalOf(run.error) : null;

  function saveTemplate(): void {
    // Italian Excel splits at semicolons, and English Excel at commas.
    const [rows, separator] =
      i18n.language === 'it' ? [PROGRAMME_TEMPLATE.it, ';'] : [PROGRAMME_TEMPLATE.en, ','];
    const lines = rows.map((row) => row.map((cell) => `"${cell}"`).join(separator));
    saveFile('programme.csv', new Blob([`\uFEFF${lines.join('\r\n')}\r\n`], { type: 'text/csv' }));
  }

  function content(): ReactNode {
    if (request && refusal?.code === 'error.ambiguous_dates') {
      return (
        <Panel title={t('programmeImport.order.title', refusal.params)}>
          <Group>
            {DATE_ORDERS.map((dateOrder) => (
              <Button
                key={dateOrder}
                variant="default"
                onClick={() => run.run({ ...request, dateOrder })}
              >
                {t(`programmeImport.order.${dateOrder}`)}
              </Button>
            ))}
          </Group>
        </Panel>
      );
    }
    if (!request || !answer) {
      return (
        <>
          <ErrorAlert error={run.error} />
          <FileDrop
            title={t('programmeImport.drop.title')}
            text={t('programmeImport.drop.text')}
            busy={run.busy}
            onFile={run.run}
          />
          <Button
            variant="default"
            leftSection={<Download size={16} />}
            style={{ alignSelf: 'start' }}
            onClick={saveTemplate}
          >
            {t('programmeImport.template')}
          </Button>
        </>
      );
    }
    const { report, imported } = answer;
    const anotherFile = (
      <Button variant="default" disabled={run.busy} onClick={() => setAnswer(null)}>
        {t('guestList.anotherFile')}
      </Button>
    );
    return (
      <>
        <ErrorAlert error={run.error} />
        {imported ? (
          <Alert color="green" icon={<CircleCheck />}>
            <Group gap="xs">
              <Text fw={700} mr="auto">
                {t('programmeImport.done')}
              </Text>
              {anotherFile}
              <Button component={Link} to="/admin/programme">
                {t('programmeImport.see')}
              </Button>
            </Group>
          </Alert>
        ) : (
          <Panel title={t('programmeImport.preview')}>
            <Stack gap="sm">
              {report.warnings.some(({ kind }) => kind === 'zoneAssumed') && (
                <Select
                  searchable
                  maw={360}
                  label={t('programmeImport.zone')}
                  data={[...new Set([timezone, ...Intl.supportedValuesOf('timeZone')])]}
                  value={request.timezone ?? timezone}
                  onChange={(zone) => run.run({ ...request, timezone: zone })}
                />
              )}
              {(report.cancelled > 0 || request.keepMissing) && (
                <Checkbox
                  label={t('programmeImport.keepMissing')}
                  checked={request.keepMissing ?? false}
                  onChange={({ currentTarget }) =>
                    run.run({ ...request, keepMissing: currentTarget.checked })
                  }
                />
              )}
              <Group gap="xs">
                {anotherFile}
                <Button loading={run.busy} onClick={() => run.run({ ...request, dryRun: false })}>
                  {t('programmeImport.confirm')}
                </Button>
              </Group>
            </Stack>
          </Panel>
        )}
        <ImportReport report={report} />
      </>
    );
  }

  return (
    <Page title={t('programmeImport.title')} text={t('programmeImport.text')} width={960}>
      <Stack>{content()}</Stack>
    </Page>
  );
}
