import { Paper, Stack, Text } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { qrOf } from '#renderer/domain/qr-picture.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { MyContactCodeDocument, RenewContactCodeDocument } from './operations.generated.ts';

export function MyCode(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();

  const { data, error, reload } = useRead(MyContactCodeDocument, {}, { offline: true });
  const code = data?.myContactCode;
  const picture = useMemo(() => code && qrOf(code), [code]);

  if (!code || !picture) return <Waiting part error={error} reload={reload} />;
  return (
    <Paper withBorder p="lg">
      <Stack align="center" gap="sm" ta="center">
        <img src={picture} alt={t('people.code.picture')} width={260} height={260} />
        <Text component="code" ff="monospace" size="sm">
          {code.match(/.{1,4}/g)?.join(' ')}
        </Text>
        <Text size="sm" c="dimmed">
          {t('people.code.text')}
        </Text>
        <ConfirmButton
          label={t('people.code.renew')}
          question={t('people.code.renewQuestion')}
          text={t('people.code.renewText')}
          onConfirm={() => write(RenewContactCodeDocument, {})}
        />
      </Stack>
    </Paper>
  );
}
