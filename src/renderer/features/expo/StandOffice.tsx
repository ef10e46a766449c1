import { Button, Container, Group, Tabs, Text, Title } from '@mantine/core';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { Empty } from '#renderer/ui/Empty.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { standPath } from '#shared/expo.ts';
import { joined } from './choices.ts';
import { StandLogo } from './StandLogo.tsx';
import { StandOfficeDocument } from './stands.generated.ts';
import { useAddress } from './use-address.ts';
import { PageEditor } from './PageEditor.tsx';
import { Passes } from './Passes.tsx';
import { Team } from './Team.tsx';
import type { OfficeProps } from './office-props.ts';

export type OfficeTab = [
  name: 'leads' | 'benefits' | 'page' | 'team' | 'passes',
  content: ReactNode,
];

interface Props {
  standId: number;
  /** Shown before the page, the team and the passes. */
  firstTabs?: OfficeTab[];
  /** Shown above the stand's name. */
  children?: ReactNode;
}

function Office({
  firstTabs = [],
  children,
  ...office
}: OfficeProps & Omit<Props, 'standId'>): ReactNode {
  const { t } = useTranslation();
  const [query, change] = useAddress();
  const { card, expo, tier } = office.stand;
  const tabs: OfficeTab[] = [
    ...firstTabs,
    [
      'page',
      office.standOffice.mayEdit ? (
        <PageEditor key="page" {...office} />
      ) : (
        <Empty key="page" icon={Lock} text={t('expo.mine.readOnly')} />
      ),
    ],
    ['team', <Team key="team" {...office} />],
    ['passes', <Passes key="passes" {...office} />],
  ];
  const [open] = tabs.find(([name]) => name === query.get('tab')) ?? tabs[0] ?? [];

  return (
    <Container size={1080} p={0}>
      {children}
      <Group wrap="nowrap" gap="sm" mb="md">
        <StandLogo logo={card.logo} size={56} />
        <div style={{ flex: 1, overflowWrap: 'anywhere' }}>
          <Title order={1} size="h3">
            {card.name}
          </Title>
          <Text size="sm" c="dimmed">
            {joined(card.booth, expo, tier)}
          </Text>
        </div>
        <Button component={Link} to={standPath(card)} size="xs" variant="default" flex="none">
          {t('expo.mine.view')}
        </Button>
      </Group>
      <Tabs value={open} onChange={(tab) => change({ tab })} keepMounted={false}>
        <Tabs.List mb="md">
          {tabs.map(([name]) => (
            <Tabs.Tab key={name} value={name} px="sm">
              {t(`expo.tabs.${name}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {tabs.map(([name, content]) => (
          <Tabs.Panel key={name} value={name}>
            {content}
          </Tabs.Panel>
        ))}
      </Tabs>
    </Container>
  );
}

/** Where a stand is run, by its team or by an organiser. It opens with no network too. */
export function StandOffice({ standId, firstTabs, children }: Props): ReactNode {
  const ids = { editionId: useSite().editionId, standId };
  const { data, error, isStale, reload } = useRead(StandOfficeDocument, ids, { offline: true });
  if (!data) return <Waiting error={error} reload={reload} />;
  return (
    <Office {...data} firstTabs={firstTabs} ids={ids}>
      {isStale && <StaleNote />}
      {children}
    </Office>
  );
}
