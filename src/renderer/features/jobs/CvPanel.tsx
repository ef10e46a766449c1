import { Button, FileButton, Group, Progress, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { FileCheck, FileUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { uploadFile } from '#renderer/domain/hub/files.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { useJobDay } from '#renderer/domain/use-job-day.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { FILE_LIMITS } from '#shared/files.ts';
import { cvUploadPath } from '#shared/placement.ts';
import { CvButton } from './CvButton.tsx';
import { DeleteCvDocument, type MyCandidacyQuery } from './operations.generated.ts';

const KB = 1024;
const MB = KB * KB;

export interface CandidacyProps {
  candidacy: MyCandidacyQuery['myCandidacy'];
}

function sizeOf(bytes: number, language: string): string {
  const [amount, unit] =
    bytes < MB ? [Math.ceil(bytes / KB), 'kilobyte'] : [bytes / MB, 'megabyte'];
  return amount.toLocaleString(language, { style: 'unit', unit, maximumFractionDigits: 1 });
}

export function CvPanel({ candidacy }: CandidacyProps): ReactNode {
  const { t, i18n } = useTranslation();
  const { editionId } = useSite();
  const tokens = useTokens();
  const dayOf = useJobDay();
  const write = useWrite();
  const forgetFile = useRef<() => void>(null);
  const [percent, setPercent] = useState(0);
  const upload = useAction(async (file: File) => {
    setPercent(0);
    await uploadFile(
      cvUploadPath(editionId),
      tokens.access(),
      file,
      FILE_LIMITS.pdfBytes,
      setPercent,
    ).finally(() => forgetFile.current?.());
    notifications.show({ color: 'teal', message: t('placement.own.uploaded') });
  }, 'in-place');
  const { cvSize, cvUploadedAt, isCurrent } = candidacy;
  return (
    <Panel
      title={t('placement.own.cv')}
      hint={t('placement.own.cvHint', { max: FILE_LIMITS.pdfBytes / MB })}
    >
      <Stack gap="sm">
        {cvSize && cvUploadedAt && (
          <Group gap="xs" wrap="nowrap">
            <FileCheck size={28} strokeWidth={1.5} color="var(--mantine-color-anchor)" />
            <Text fw={600}>
              {t('placement.own.stored', {
                size: sizeOf(cvSize, i18n.language),
                day: dayOf(cvUploadedAt),
              })}
            </Text>
          </Group>
        )}
        <Group gap="xs">
          {cvSize && <CvButton accountId={candidacy.accountId} />}
          <FileButton
            accept="application/pdf"
            resetRef={forgetFile}
            disabled={!isCurrent}
            inputProps={{ 'aria-label': t('placement.own.cvFile') }}
            onChange={(file) => file && upload.run(file)}
          >
            {(button) => (
              <Button
                {...button}
                variant={cvSize ? 'default' : 'filled'}
                leftSection={<FileUp size={16} />}
                disabled={!isCurrent}
                loading={upload.busy}
              >
                {t(cvSize ? 'placement.own.replace' : 'placement.own.upload')}
              </Button>
            )}
          </FileButton>
          {cvSize && (
            <ConfirmButton
              destructive
              label={t('placement.manager.delete')}
              question={t('placement.own.deleteQuestion')}
              text={t('placement.own.deleteText')}
              onConfirm={() => write(DeleteCvDocument, {})}
            />
          )}
        </Group>
        {!isCurrent && <Text size="sm">{t('error.placement_consents_needed')}</Text>}
        {upload.busy && (
          <Progress animated value={percent} aria-label={t('placement.own.uploading')} />
        )}
        <ErrorAlert error={upload.error} />
      </Stack>
    </Panel>
  );
}
