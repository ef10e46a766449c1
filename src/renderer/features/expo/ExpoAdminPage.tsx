import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { BackLink } from '#renderer/ui/BackLink.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { rowId } from '#shared/inputs.ts';
import { PartLists } from './PartLists.tsx';
import { StandImport } from './StandImport.tsx';
import { StandList } from './StandList.tsx';
import { StandOffice } from './StandOffice.tsx';
import { ExpoSetupDocument } from './stands.generated.ts';
import { useAddress } from './use-address.ts';

const TABS = ['stands', 'parts', 'import'] as const;

export default function ExpoAdminPage(): ReactNode {
  const { t } = useTranslation();
  const [query, change] = useAddress();
  const standId = rowId.safeParse(Number(query.get('stand'))).data;
  const { data, ...read } = useRead(ExpoSetupDocument, standId ? null : {});
  if (standId) {
    return (
      <StandOffice key={standId} standId={standId}>
        <BackLink to="/admin/expo" label={t('expo.admin.title')} />
      </StandOffice>
    );
  }
  if (!data) return <Waiting {...read} />;
  return (
    <Page title={t('expo.admin.title')} text={t('expo.admin.text')} width={1160}>
      <Tabs
        value={TABS.find((tab) => tab === query.get('tab')) ?? 'stands'}
        onChange={(tab) => change({ tab })}
      >
        <Tabs.List mb="md">
          {TABS.map((tab) => (
            <Tabs.Tab key={tab} value={tab}>
              {t(`expo.admin.tabs.${tab}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value="stands">
          <StandList {...data} />
        </Tabs.Panel>
        <Tabs.Panel value="parts">
          <PartLists lists={data.expoDirectory} />
        </Tabs.Panel>
        <Tabs.Panel value="import">
          <StandImport />
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
