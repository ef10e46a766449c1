import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { STAND_PACE } from '#shared/leads.ts';
import { BenefitCards } from './BenefitCards.tsx';
import { BenefitsDocument } from './operations.generated.ts';

export function BenefitsAtStand({ standId }: { standId: number }): ReactNode {
  const { t } = useTranslation();
  // A stand has no more benefits than fit in one page.
  const benefits = useRead(BenefitsDocument, { standId }, { poll: STAND_PACE }).data?.page.items;
  if (!benefits?.length) return null;
  return (
    <Panel title={t('leads.benefits.title')} hint={t('leads.benefits.text')}>
      <BenefitCards benefits={benefits} atStand />
    </Panel>
  );
}
