import { useApolloClient } from '@apollo/client/react';
import { Paper, Stack, Text } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mutate } from '#renderer/domain/api.ts';
import { useOfflineQuery } from '#renderer/domain/offline.ts';
import { Pending } from '#renderer/domain/PagedList.tsx';
import { qrOf } from '#renderer/domain/qr-picture.ts';
import { useSite } from '#renderer/domain/site.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { MyContactCodeDocument, RenewContactCodeDocument } from '#shared/generated/graphql.ts';

export function MyCode(): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const variables = { editionId: useSite().editionId };
  const { data, error, refetch } = useOfflineQuery(MyContactCodeDocument, variables);
  const code = data?.myContactCode;
  const picture = useMemo(() => code && qrOf(code), [code]);

  async function renew(): Promise<void> {
    const { renewContactCode } = await mutate(client, RenewContactCodeDocument, variables);
    const renewed = { myContactCode: renewContactCode };
    client.writeQuery({ query: MyContactCodeDocument, variables, data: renewed });
  }

  if (!code || !picture) return <Pending error={error} retry={refetch} />;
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
          onConfirm={renew}
        />
      </Stack>
    </Paper>
  );
}
