import { Button, Code, Image, Modal, Stack, Text } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { qrOf } from '#renderer/domain/qr-picture.ts';

interface Props {
  title: string;
  stand: string;
  code: string;
  onClose: () => void;
}

export function ClaimCode({ title, stand, code, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const picture = useMemo(() => qrOf(code), [code]);
  return (
    <Modal
      opened
      title={title}
      styles={{ title: { fontWeight: 700, overflowWrap: 'anywhere' } }}
      withCloseButton={false}
      onClose={onClose}
    >
      <Stack align="center" ta="center">
        <Image src={picture} alt={t('leads.benefits.picture')} w={240} h={240} radius="md" />
        <Code>{code.replace(/.{4}/g, '$& ')}</Code>
        <Text>{t('leads.benefits.showText', { stand })}</Text>
        <Button variant="default" onClick={onClose}>
          {t('app.close')}
        </Button>
      </Stack>
    </Modal>
  );
}
