import { Badge, Button, Container, Grid, Group, Stack, Text, Title } from '@mantine/core';
import { MapPin, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { StandJobs } from '#renderer/domain/StandJobs.tsx';
import { useViewer } from '#renderer/domain/viewer.ts';
import { BackLink } from '#renderer/ui/BackLink.tsx';
import { Markdown } from '#renderer/ui/Markdown.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { rowId } from '#shared/inputs.ts';
import { joined } from './choices.ts';
import { StandLogo } from './StandLogo.tsx';
import { StandOffers } from './StandOffers.tsx';
import { DocumentsPanel, LinksPanel, StaffPanel, TalksPanel } from './StandPanels.tsx';
import { StandPageDocument } from './stands.generated.ts';

export default function StandPage(): ReactNode {
  const { t } = useTranslation();
  const viewer = useViewer();
  const standId = rowId.safeParse(Number(useParams().id_stand)).data ?? 0;
  const { data, error, isStale, reload } = useRead(
    StandPageDocument,
    { standId },
    { offline: true },
  );
  if (error && refusalOf(error).code === 'error.stand_gone') {
    return (
      <Notice icon={Store} title={t('expo.title')} text={t('error.stand_gone')}>
        <Button component={Link} to="/expo/all">
          {t('expo.allExpos')}
        </Button>
      </Notice>
    );
  }
  if (!data) return <Waiting error={error} reload={reload} />;
  const { stand } = data;
  const { card, expo, tier, category, description, staff } = stand;

  return (
    <Container size={1080} p={0} style={{ overflowWrap: 'anywhere' }}>
      <Group justify="space-between" align="start">
        <BackLink to={`/expo/${card.expoId}`} alike={['/expo/all']} label={expo} />
        {staff.some(({ person }) => person.id === viewer.id) && (
          <Button
            component={Link}
            to={`/my-stand?stand=${standId}&tab=page`}
            size="xs"
            variant="default"
          >
            {t('expo.stand.manage')}
          </Button>
        )}
      </Group>
      {isStale && <StaleNote />}
      <Stack>
        <Group wrap="nowrap" align="start">
          <StandLogo logo={card.logo} size={104} />
          <Stack gap={4} miw={0}>
            <Title order={1} size="h2">
              {card.name}
            </Title>
            {card.summary && <Text>{card.summary}</Text>}
            <Group gap="xs">
              {tier && <Badge>{tier}</Badge>}
              {category && <Badge variant="default">{category}</Badge>}
              <Text size="sm" c="dimmed">
                <MapPin size={13} aria-hidden /> {joined(card.booth, expo)}
              </Text>
            </Group>
          </Stack>
        </Group>
        <StandOffers standId={standId} />
        <Grid>
          <Grid.Col span={{ base: 12, md: 7.5 }}>
            <Stack>
              {description.trim() && (
                <Panel title={t('expo.stand.about')}>
                  <Markdown text={description} />
                </Panel>
              )}
              <TalksPanel stand={stand} />
              <StandJobs standId={standId} />
            </Stack>
          </Grid.Col>
          <Grid.Col span={{ base: 12, md: 4.5 }}>
            <Stack>
              <StaffPanel stand={stand} />
              <DocumentsPanel stand={stand} />
              <LinksPanel stand={stand} />
            </Stack>
          </Grid.Col>
        </Grid>
      </Stack>
    </Container>
  );
}
