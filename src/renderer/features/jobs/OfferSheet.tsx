import { Anchor, Container, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { JobBadges } from '#renderer/domain/JobTile.tsx';
import { useModule } from '#renderer/domain/site.ts';
import { useJobDay } from '#renderer/domain/use-job-day.ts';
import { useVisit } from '#renderer/domain/visited.ts';
import { BackLink } from '#renderer/ui/BackLink.tsx';
import { Fact } from '#renderer/ui/Fact.tsx';
import { Markdown } from '#renderer/ui/Markdown.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import type { JobOfferDetailsFragment } from './operations.generated.ts';

export function PrivacyLink({ url }: { url: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Anchor href={url} target="_blank" rel="noreferrer" size="sm" underline="always">
      {t('placement.offer.privacy')}
    </Anchor>
  );
}

interface Props {
  offer: JobOfferDetailsFragment;
  managed?: boolean;
  /** What the viewer can do with it. */
  children: ReactNode;
}

export function OfferSheet({ offer, managed, children }: Props): ReactNode {
  const { t } = useTranslation();
  const dayOf = useJobDay();
  const hasExpo = useModule('EXPO');
  const { search } = useLocation();
  useVisit('jobOffer', offer.id);
  return (
    <Container size={760} p={0} style={{ overflowWrap: 'anywhere' }}>
      {managed ? (
        <BackLink
          to="/jobs/manager/all"
          alike={['/jobs/manager', '/jobs/manager/posted', '/jobs/manager/drafted']}
          label={t('placement.manager.back')}
        />
      ) : (
        <BackLink to={`/jobs/announces${search}`} label={t('placement.offers.title')} />
      )}
      <Stack>
        <Paper withBorder p="md">
          <Title order={1} size="h2">
            {offer.jobTitle}
          </Title>
          <Text size="lg">{offer.companyName}</Text>
          <JobBadges offer={offer} managed={managed} />
          <SimpleGrid component="dl" cols={{ base: 2, sm: 4 }} my="md">
            <Fact label={t('field.workLocation')}>{offer.workLocation}</Fact>
            <Fact label={t('field.jobCategory')}>
              {t(`placement.jobCategory.${offer.jobCategory}`)}
            </Fact>
            <Fact label={t('placement.offer.created')}>{dayOf(offer.createdAt)}</Fact>
            <Fact label={t('field.dueOn')}>{dayOf(offer.dueOn)}</Fact>
          </SimpleGrid>
          {children}
        </Paper>
        {offer.jobDescription && (
          <Panel title={t('placement.offer.about')}>
            <Markdown text={offer.jobDescription} />
          </Panel>
        )}
        <Group>
          {hasExpo && offer.standId && (
            <Anchor
              component={Link}
              to={`/expo/${offer.expoId}/stand/${offer.standId}`}
              size="sm"
              underline="always"
            >
              {t('placement.offer.stand')}
            </Anchor>
          )}
          <PrivacyLink url={offer.privacyUrl} />
        </Group>
      </Stack>
    </Container>
  );
}
