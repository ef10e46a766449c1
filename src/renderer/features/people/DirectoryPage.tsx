import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BlockedList } from '#renderer/domain/BlockedList.tsx';
import { useModule } from '#renderer/domain/site.ts';
import { Page } from '#renderer/ui/Page.tsx';
import { Directory } from './Directory.tsx';
import { Matches } from './Matches.tsx';
import { NetworkingGate } from './NetworkingGate.tsx';
import { ViewTabs } from './ViewTabs.tsx';

const gated = (content: ReactNode): ReactNode => <NetworkingGate>{content}</NetworkingGate>;

export default function DirectoryPage(): ReactNode {
  const { t } = useTranslation();
  const views = [
    { name: 'matches', label: t('people.tabs.matches'), content: gated(<Matches />) },
    { name: 'all', label: t('people.tabs.all'), content: gated(<Directory />) },
    { name: 'blocked', label: t('people.tabs.blocked'), content: <BlockedList /> },
  ];
  return (
    <Page title={t('app.menu.people')} text={t('people.text')} width={1100}>
      <ViewTabs views={useModule('MATCHMAKING') ? views : views.slice(1)} />
    </Page>
  );
}
