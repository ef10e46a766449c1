import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Asked } from '#renderer/domain/Asked.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { BackLink } from '#renderer/ui/BackLink.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { ExpoSetupDocument } from '#shared/generated/graphql.ts';
import { rowId } from '#shared/inputs.ts';
import { PartLists } from './PartLists.tsx';
import { StandImport } from './StandImport.tsx';
import { StandList } from './StandList.tsx';
import { StandOffice } from './StandOffice.tsx';
import { useAddress } from './use-address.ts';

const TABS = ['stands', 'parts', 'import'] as const;

export default function ExpoAdminPage(): ReactNode {
  const { t } = useTranslation();
  const { editionId } = useSite();
  const [query, change] = useAddress();
  const standId = rowId.safeParse(Number(query.get('stand'))).data;
  if (standId) {
    return (
      <StandOffice key={standId} standId={standId}>
        <BackLink to="/admin/expo" label={t('expo.admin.title')} />
      </StandOffice>
    );
  }
  return (
    <Asked query={ExpoSetupDocument} variables={{ editionId }}>
      {(data, reload) => (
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
              <StandList {...data} reload={reload} />
            </Tabs.Panel>
            <Tabs.Panel value="parts">
              <PartLists lists={data.expoDirectory} reload={reload} />
            </Tabs.Panel>
            <Tabs.Panel value="import">
              <StandImport reload={reload} />
            </Tabs.Panel>
          </Tabs>
        </Page>
      )}
    </Asked>
  );
}
