import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '#renderer/domain/site.ts';
import { Page } from '#renderer/ui/Page.tsx';
import { AttendeeList } from './AttendeeList.tsx';
import { RetentionPanel } from './RetentionPanel.tsx';

export default function AttendeesPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('attendees.title')} text={t('attendees.text')} width={1300}>
      <Tabs key={useSite().editionId} defaultValue="list" keepMounted={false}>
        <Tabs.List mb="md">
          <Tabs.Tab value="list">{t('attendees.list')}</Tabs.Tab>
          <Tabs.Tab value="retention">{t('attendees.retention.title')}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="list">
          <AttendeeList />
        </Tabs.Panel>
        <Tabs.Panel value="retention" maw={760}>
          <RetentionPanel />
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
