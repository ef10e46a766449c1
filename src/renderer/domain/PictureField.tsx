import { Button, Center, Image, Paper, Stack } from '@mantine/core';
import { ImageOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { filePath } from '#shared/files.ts';
import { picturePath, type PictureShape } from '#shared/office.ts';
import { ImageInput } from './ImageInput.tsx';
import { useSite } from './site.ts';

interface Props {
  label: string;
  shape: PictureShape;
  /** Its address, or empty. */
  value?: string;
  onChange: (path: string) => void;
  onDark?: boolean;
}

/** A public picture in an organiser's form. Nobody sees it until the form is saved. */
export function PictureField({ label, shape, value, onChange, onDark }: Props): ReactNode {
  const { t } = useTranslation();
  const { editionId } = useSite();
  const preview = (
    <Stack gap={2} w={76} flex="none">
      <Paper withBorder h={76} p={4} bg={onDark ? 'dark.7' : 'white'} c="gray.6">
        {value ? (
          <Image src={value} alt="" h="100%" fit="contain" />
        ) : (
          <Center h="100%">
            <ImageOff aria-hidden />
          </Center>
        )}
      </Paper>
      {value && (
        <Button
          size="compact-xs"
          variant="default"
          aria-label={t('office.row.remove', { name: label })}
          onClick={() => onChange('')}
        >
          {t('office.remove')}
        </Button>
      )}
    </Stack>
  );
  return (
    <ImageInput
      label={label}
      path={picturePath(editionId, shape)}
      preview={preview}
      onUploaded={(id) => onChange(filePath(id))}
    />
  );
}
