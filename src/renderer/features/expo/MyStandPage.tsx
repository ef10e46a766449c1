import { NativeSelect } from '@mantine/core';
import { Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOfflineQuery } from '#renderer/domain/offline.ts';
import { useModule, useSite } from '#renderer/domain/site.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { Failure } from '#renderer/ui/Failure.tsx';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { MyStandsDocument } from '#shared/generated/graphql.ts';
import { choicesOf } from './choices.ts';
import { StandOffice, type OfficeTab } from './StandOffice.tsx';
import { StandBenefits } from './StandBenefits.tsx';
import { StandLeads } from './StandLeads.tsx';
import { useAddress } from './use-address.ts';

export default function MyStandPage(): ReactNode {
  const { t } = useTranslation();
  const { editionId } = useSite();
  const { email } = useViewer();
  const hasBenefits = useModule('EXPO.benefit');
  const [query, change] = useAddress();
  const { data, error, refetch } = useOfflineQuery(MyStandsDocument, { editionId });
  if (!data) return error ? <Failure error={error} onRetry={refetch} /> : <LoadingScreen />;
  const { myStands } = data;
  const standId = (myStands.find(({ id }) => String(id) === query.get('stand')) ?? myStands[0])?.id;
  if (!standId)
    return (
      <Notice icon={Store} title={t('expo.mine.none')} text={t('expo.mine.noneText', { email })} />
    );

  const tabs: OfficeTab[] = [['leads', <StandLeads key="leads" standId={standId} />]];
  if (hasBenefits) tabs.push(['benefits', <StandBenefits key="benefits" standId={standId} />]);
  return (
    <StandOffice key={standId} standId={standId} firstTabs={tabs}>
      {myStands.length > 1 && (
        <NativeSelect
          label={t('expo.mine.which')}
          maw={320}
          mb="md"
          data={choicesOf(myStands)}
          value={standId}
          onChange={({ currentTarget }) => change({ stand: currentTarget.value })}
        />
      )}
    </StandOffice>
  );
}
