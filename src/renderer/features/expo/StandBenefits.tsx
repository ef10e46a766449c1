import { useQuery } from '@apollo/client/react';
import { Stack } from '@mantine/core';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Pending } from '#renderer/domain/PagedList.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { Empty } from '#renderer/ui/Empty.tsx';
import { StandStockDocument } from '#shared/generated/graphql.ts';
import { hasModule } from '#shared/site.ts';
import { Redeem } from './benefits/Redeem.tsx';
import { Stock } from './benefits/Stock.tsx';

export function StandBenefits({ standId }: { standId: number }): ReactNode {
  const { t } = useTranslation();
  const { editionId, modules } = useSite();
  const isOn = hasModule(modules, ['EXPO.benefit']);
  const { data, error, refetch } = useQuery(StandStockDocument, {
    variables: { editionId, standId },
    fetchPolicy: 'cache-and-network',
    skip: !isOn,
  });
  if (!isOn) return <Empty icon={Gift} text={t('leads.stock.off')} />;
  if (!data) return <Pending error={error} retry={refetch} />;
  const { canManage, benefits } = data.standStock;
  return (
    <Stack>
      <Stock standId={standId} canManage={canManage} benefits={benefits} />
      {benefits.length > 0 && <Redeem standId={standId} />}
    </Stack>
  );
}
