import { Stack } from '@mantine/core';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useSite } from '#renderer/domain/site.ts';
import { Empty } from '#renderer/ui/Empty.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { STAND_PACE } from '#shared/leads.ts';
import { hasModule } from '#shared/site.ts';
import { StandStockDocument } from './benefits/operations.generated.ts';
import { Redeem } from './benefits/Redeem.tsx';
import { Stock } from './benefits/Stock.tsx';

export function StandBenefits({ standId }: { standId: number }): ReactNode {
  const { t } = useTranslation();
  const { modules } = useSite();
  const isOn = hasModule(modules, ['EXPO.benefit']);
  const { data, error, reload } = useRead(StandStockDocument, isOn ? { standId } : null, {
    poll: STAND_PACE,
  });
  if (!isOn) return <Empty icon={Gift} text={t('leads.stock.off')} />;
  if (!data) return <Waiting part error={error} reload={reload} />;
  const { canManage, benefits } = data.standStock;
  return (
    <Stack>
      <Stock standId={standId} canManage={canManage} benefits={benefits} />
      {benefits.length > 0 && <Redeem standId={standId} />}
    </Stack>
  );
}
