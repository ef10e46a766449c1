import { NativeSelect } from '@mantine/core';
import { Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useModule } from '#renderer/domain/site.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { choicesOf } from './choices.ts';
import { StandOffice, type OfficeTab } from './StandOffice.tsx';
import { StandBenefits } from './StandBenefits.tsx';
import { StandLeads } from './StandLeads.tsx';
import { MyStandsDocument } from './stands.generated.ts';
import { useAddress } from './use-address.ts';

export default function MyStandPage(): ReactNode {
  const { t } = useTranslation();
  const { email } = useViewer();
  const hasBenefits = useModule('EXPO.benefit');
  const [query, change] = useAddress();
  const { data, error, reload } = useRead(MyStandsDocument, {}, { offline: true });
  if (!data) return <Waiting error={error} reload={reload} />;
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
