import { Button, FileButton } from '@mantine/core';
import { FileUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { uploadFile } from '#renderer/domain/hub/files.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { EXPO_LIMITS, standUploadPath } from '#shared/expo.ts';
import { FILE_LIMITS } from '#shared/files.ts';
import { Line } from './Line.tsx';
import { NameDialog } from './NameDialog.tsx';
import type { OfficeProps } from './office-props.ts';
import { RemoveStandDocumentDocument, RenameStandDocumentDocument } from './stands.generated.ts';

export function Documents({ stand, ids }: OfficeProps): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const tokens = useTokens();
  const forgetFile = useRef<() => void>(null);
  const [renamed, setRenamed] = useState<{ id: number; title: string }>();
  const rename = (id: number, title: string): Promise<unknown> =>
    write(RenameStandDocumentDocument, { ...ids, id, title });
  const upload = useAction(async (file: File) => {
    const path = standUploadPath(ids.editionId, ids.standId, 'documents');
    const { id } = await uploadFile<{ id: number }>(
      path,
      tokens.access(),
      file,
      FILE_LIMITS.pdfBytes,
    ).finally(() => forgetFile.current?.());
    await rename(
      id,
      file.name
        .replace(/\.pdf$/i, '')
        .slice(0, EXPO_LIMITS.name)
        .trim() || stand.card.name,
    );
  });

  return (
    <Panel
      title={t('expo.stand.documents')}
      hint={t('expo.page.documentsHint', {
        count: EXPO_LIMITS.documents,
        max: FILE_LIMITS.pdfBytes / 2 ** 20,
      })}
    >
      {stand.documents.map(({ id, title }) => (
        <Line key={id} title={title}>
          <Button size="xs" variant="default" onClick={() => setRenamed({ id, title })}>
            {t('expo.page.rename')}
          </Button>
          <ConfirmButton
            destructive
            size="xs"
            label={t('expo.remove')}
            question={t('expo.page.removeDocument', { title })}
            text={t('expo.page.removeDocumentText')}
            onConfirm={() => write(RemoveStandDocumentDocument, { ...ids, id })}
          />
        </Line>
      ))}
      <FileButton
        accept="application/pdf"
        resetRef={forgetFile}
        inputProps={{ 'aria-label': t('expo.page.addDocument') }}
        onChange={(file) => file && upload.run(file)}
      >
        {(button) => (
          <Button
            {...button}
            size="xs"
            variant="default"
            leftSection={<FileUp size={16} />}
            loading={upload.busy}
            disabled={stand.documents.length >= EXPO_LIMITS.documents}
          >
            {t('expo.page.addDocument')}
          </Button>
        )}
      </FileButton>
      {renamed && (
        <NameDialog
          title={t('expo.page.rename')}
          name={renamed.title}
          onSave={(title) => rename(renamed.id, title)}
          onClose={() => setRenamed(undefined)}
        />
      )}
    </Panel>
  );
}
