import { Button, FileButton, Group } from '@mantine/core';
import { Download, Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fetchFile, uploadFile } from '#renderer/domain/hub/files.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { saveFile } from '#renderer/ui/save-file.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { FILE_LIMITS } from '#shared/files.ts';
import { slidesUploadPath } from '#shared/programme.ts';
import { RemoveSlidesDocument } from './operations.generated.ts';

interface Props {
  talkId: number;
  url: string | null;
  mayChange: boolean;
}

export function Slides({ talkId, url, mayChange }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { editionId } = useSite();
  const tokens = useTokens();
  const reset = useRef<() => void>(null);
  const download = useAction(async (from: string) =>
    saveFile('slides.pdf', await fetchFile(from, tokens.access())),
  );
  const upload = useAction(async (file: File) => {
    await uploadFile(
      slidesUploadPath(editionId, talkId),
      tokens.access(),
      file,
      FILE_LIMITS.pdfBytes,
    ).finally(() => reset.current?.());
  });
  if (!url && !mayChange) return null;

  return (
    <Panel
      title={t('programme.slides.title')}
      hint={
        mayChange ? t('programme.slides.hint', { max: FILE_LIMITS.pdfBytes / 2 ** 20 }) : undefined
      }
    >
      <Group gap="xs">
        {url && (
          <Button
            variant="default"
            leftSection={<Download size={16} />}
            loading={download.busy}
            onClick={() => download.run(url)}
          >
            {t('programme.slides.download')}
          </Button>
        )}
        {mayChange && (
          <FileButton
            accept="application/pdf"
            resetRef={reset}
            onChange={(file) => file && upload.run(file)}
          >
            {(props) => (
              <Button
                {...props}
                variant="default"
                leftSection={<Upload size={16} />}
                loading={upload.busy}
              >
                {t(url ? 'programme.slides.replace' : 'programme.slides.upload')}
              </Button>
            )}
          </FileButton>
        )}
        {mayChange && url && (
          <ConfirmButton
            destructive
            label={t('programme.remove')}
            question={t('programme.slides.title')}
            text={t('programme.slides.removeText')}
            onConfirm={() => write(RemoveSlidesDocument, { talkId })}
          />
        )}
      </Group>
    </Panel>
  );
}
