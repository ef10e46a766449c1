import { Button, FileButton, Group, Input, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { Camera, ImageUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { FILE_LIMITS } from '#shared/files.ts';
import { Refusal } from '#shared/refusal.ts';
import { uploadFile } from './hub/files.ts';
import { SelfView } from './SelfView.tsx';
import { useTokens } from './tokens.ts';
import { useMedia } from './use-media.ts';

async function frameOf(video: HTMLVideoElement | undefined): Promise<File> {
  if (!video) throw new Refusal('error.no_photo');
  const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight);
  canvas.getContext('2d')?.drawImage(video, 0, 0);
  return new File([await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.92 })], 'photo.jpg');
}

function PhotoDialog(props: {
  onTake: (photo: File) => Promise<void>;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const [video, setVideo] = useState<HTMLVideoElement>();
  const take = (): Promise<unknown> => frameOf(video).then(props.onTake);
  return (
    <FormDialog
      size="md"
      title={t('profile.image.camera')}
      verb={t('profile.image.take')}
      onSubmit={take}
      onClose={props.onClose}
    >
      <SelfView camera={useMedia('camera')} ratio={1} onPlaying={setVideo} />
    </FormDialog>
  );
}

interface Props {
  label: string;
  /** An upload route that answers with the stored file's id. */
  path: string;
  /** The picture as it now is. */
  preview: ReactNode;
  withCamera?: boolean;
  required?: boolean;
  error?: ReactNode;
  /** With the picture's address, if the route gives one. */
  onUploaded?: (fileId: string, url?: string) => unknown;
  /** Leave it out while there is nothing to remove. */
  onRemove?: () => Promise<unknown>;
}

/** Uploads a picture as soon as it is chosen or taken. */
export function ImageInput(props: Props): ReactNode {
  const { label, path, preview, withCamera, required, error, onUploaded, onRemove } = props;
  const { t } = useTranslation();
  const tokens = useTokens();
  const [shooting, camera] = useDisclosure();
  const forgetFile = useRef<() => void>(null);

  async function send(file: File): Promise<void> {
    const token = tokens.access();
    const { id, url } = await uploadFile<{ id: string; url?: string }>(
      path,
      token,
      file,
      FILE_LIMITS.imageBytes,
    );
    await onUploaded?.(id, url);
  }
  const upload = useAction(
    (file: File) => send(file).finally(() => forgetFile.current?.()),
    'in-place',
  );

  return (
    <Stack gap="xs">
      <Group wrap="nowrap" align="flex-start">
        {preview}
        <Input.Wrapper
          label={label}
          labelElement="div"
          description={t('profile.image.hint', { max: FILE_LIMITS.imageBytes / 2 ** 20 })}
          withAsterisk={required}
          error={error}
        >
          <Group gap="xs" my="xs">
            <FileButton
              accept="image/jpeg,image/png"
              resetRef={forgetFile}
              inputProps={{ 'aria-label': label }}
              onChange={(file) => file && upload.run(file)}
            >
              {(button) => (
                <Button
                  {...button}
                  size="xs"
                  variant="default"
                  leftSection={<ImageUp size={16} />}
                  loading={upload.busy}
                >
                  {t('profile.image.choose')}
                </Button>
              )}
            </FileButton>
            {withCamera && (
              <Button
                size="xs"
                variant="default"
                leftSection={<Camera size={16} />}
                onClick={camera.open}
              >
                {t('profile.image.camera')}
              </Button>
            )}
            {onRemove && (
              <ConfirmButton
                destructive
                size="xs"
                label={t('profile.image.remove')}
                question={t('profile.image.removeQuestion')}
                text={t('profile.image.removeText')}
                onConfirm={onRemove}
              />
            )}
          </Group>
        </Input.Wrapper>
      </Group>
      <ErrorAlert error={upload.error} />
      {shooting && <PhotoDialog onTake={send} onClose={camera.close} />}
    </Stack>
  );
}
