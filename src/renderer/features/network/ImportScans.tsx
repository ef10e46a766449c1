import { useApolloClient } from '@apollo/client/react';
import { Alert, Button, FileButton, Stack, Text } from '@mantine/core';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { uploadFile } from '#renderer/domain/hub/files.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { describeTrouble, SCANS_FILE_BYTES, scansUploadPath } from '#shared/scans-file.ts';
import type { ScansImport } from '#shared/scans-file.ts';

export function ImportScans(): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const tokens = useTokens();
  const { editionId } = useSite();
  const forgetFile = useRef<() => void>(null);
  const [report, setReport] = useState<ScansImport>();
  const upload = useAction(async (file: File) => {
    setReport(undefined);
    forgetFile.current?.();
    const path = scansUploadPath(editionId);
    setReport(await uploadFile<ScansImport>(path, tokens.access(), file, SCANS_FILE_BYTES));
    await client.refetchObservableQueries();
  }, 'in-place');
  const refused = report ? describeTrouble(t, report) : [];

  return (
    <Panel title={t('network.import.title')} hint={t('network.import.hint')}>
      <Stack align="flex-start">
        <FileButton
          accept=".json"
          resetRef={forgetFile}
          onChange={(file) => file && upload.run(file)}
        >
          {(props) => (
            <Button variant="default" loading={upload.busy} {...props}>
              {t('network.import.action')}
            </Button>
          )}
        </FileButton>
        <ErrorAlert error={upload.error} />
        {report && (
          <Alert color={refused.length > 0 ? 'yellow' : 'green'}>
            {t('network.import.done', { station: report.station, count: report.taken })}
            {refused.map((line) => (
              <Text key={line} size="sm">
                {line}
              </Text>
            ))}
          </Alert>
        )}
      </Stack>
    </Panel>
  );
}
