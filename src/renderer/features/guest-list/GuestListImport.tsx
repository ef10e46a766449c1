import { useApolloClient } from '@apollo/client/react';
import { Alert, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSampleTickets } from '#renderer/domain/demo.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ImportFrame } from '#renderer/domain/imports/ImportFrame.tsx';
import { PATIENTLY, useImport } from '#renderer/domain/imports/use-import.ts';
import { useSite } from '#renderer/domain/site.ts';
import { findingsOf, type Report } from './findings.tsx';
import { ImportGuestListDocument, ImportProgressDocument } from './operations.generated.ts';
import { UndoImport } from './UndoImport.tsx';

export function GuestListImport({ onImported }: { onImported?: () => void }): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const write = useWrite();
  const { editionId } = useSite();
  const isDemo = useSampleTickets() !== null;
  const [progress, setProgress] = useState(0);

  const run = useImport<Report>('guests', async (request) => {
    const send = async (): Promise<Report> =>
      (await write(ImportGuestListDocument, request, PATIENTLY)).importGuestList;
    if (request.dryRun) return send();
    setProgress(0);
    const variables = { editionId, uploadId: request.uploadId };
    const watching = client
      .subscribe({ query: ImportProgressDocument, variables, fetchPolicy: 'no-cache' })
      .subscribe(({ data }) => data?.importProgress && setProgress(data.importProgress));
    const report = await send().finally(() => watching.unsubscribe());
    onImported?.();
    return report;
  });

  return (
    <Stack>
      {isDemo && <Alert color="yellow">{t('guestList.inDemo')}</Alert>}
      <ImportFrame
        run={run}
        drop={{ title: t('guestList.drop.title'), text: t('guestList.drop.text') }}
        done={t('guestList.imported')}
        progress={progress}
        findings={(report, isOpen) => findingsOf(t, report, isOpen ? run : null)}
      />
      {(!run.draft || run.draft.state === 'imported') && <UndoImport onUndone={run.startOver} />}
    </Stack>
  );
}
