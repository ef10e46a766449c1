import { Stack, Title } from '@mantine/core';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { PagedList } from '#renderer/domain/PagedList.tsx';
import { Empty } from '#renderer/ui/Empty.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { STAND_PACE } from '#shared/leads.ts';
import { BenefitCards } from './benefits/BenefitCards.tsx';
import { BenefitsDocument, ClaimedBenefitsDocument } from './benefits/operations.generated.ts';

export default function BenefitsPage(): ReactNode {
  const { t } = useTranslation();
  // Kept on the device, so that a code can be shown in a hall with no signal.
  const mine =
    useRead(ClaimedBenefitsDocument, {}, { offline: true, poll: STAND_PACE }).data
      ?.claimedBenefits ?? [];
  return (
    <Page title={t('leads.benefits.title')} text={t('leads.benefits.text')} width={900}>
      <Stack gap="sm">
        {mine.length > 0 && (
          <>
            <Title order={2} size="h5">
              {t('leads.benefits.mine')}
            </Title>
            <BenefitCards benefits={mine} />
            <Title order={2} size="h5" mt="md">
              {t('leads.benefits.all')}
            </Title>
          </>
        )}
        <PagedList
          query={BenefitsDocument}
          poll={STAND_PACE}
          variables={{}}
          empty={<Empty icon={Gift} text={t('leads.benefits.empty')} />}
        >
          {(benefits) => {
            const others = benefits.filter(({ code }) => !code);
            return others.length > 0 ? (
              <BenefitCards benefits={others} />
            ) : (
              <Empty icon={Gift} text={t('leads.benefits.noMore')} />
            );
          }}
        </PagedList>
      </Stack>
    </Page>
  );
}
