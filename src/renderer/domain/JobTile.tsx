import { Badge, Group, Text } from '@mantine/core';
import { BriefcaseBusiness, Check, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Tile } from '#renderer/ui/Tile.tsx';
import type { JobOfferSummaryFragment } from './jobs.generated.ts';
import { useJobDay } from './use-job-day.ts';

interface Props {
  offer: JobOfferSummaryFragment;
  /** As its own company sees it. */
  managed?: boolean;
}

export function JobBadges({ offer, managed }: Props): ReactNode {
  const { t } = useTranslation();
  const shown = offer.isExpired ? 'expired' : 'posted';
  return (
    <Group gap={6} my={6}>
      {managed && (
        <Badge tt="none" color={offer.isOpen ? 'teal.9' : 'gray.7'} c="white">
          {t(`placement.offer.${offer.visible ? shown : 'draft'}`)}
        </Badge>
      )}
      {!managed && !offer.isOpen && (
        <Badge tt="none" color="gray.7">
          {t('placement.offer.closed')}
        </Badge>
      )}
      {offer.appliedAt && (
        <Badge tt="none" color="teal.9" c="white" leftSection={<Check size={12} />}>
          {t('placement.offer.applied')}
        </Badge>
      )}
      {offer.promoted && !offer.isExpired && (
        <Badge tt="none" color="yellow.4" c="black" leftSection={<Sparkles size={12} />}>
          {t('placement.offer.promoted')}
        </Badge>
      )}
      <Badge tt="none" variant="default">
        {t(`placement.contractType.${offer.contractType}`)}
      </Badge>
      <Badge tt="none" variant="default">
        {t(`placement.workingMethod.${offer.workingMethod}`)}
      </Badge>
    </Group>
  );
}

/** `search` is the list's query, which the offer's page keeps for the way back. */
export function JobTile({ offer, managed, search = '' }: Props & { search?: string }): ReactNode {
  const { t } = useTranslation();
  const dayOf = useJobDay();
  const foot = [
    managed && t('placement.applicants.total', { total: offer.applicants }),
    offer.appliedAt
      ? t('placement.applicants.appliedOn', { day: dayOf(offer.appliedAt) })
      : t('placement.offer.until', { day: dayOf(offer.dueOn) }),
  ];
  return (
    <Tile
      to={`/jobs/${managed ? 'manager/job_post' : 'announces/job_offer'}/${offer.id}${search}`}
      picture={<BriefcaseBusiness />}
      title={offer.jobTitle}
      text={managed ? offer.workLocation : `${offer.companyName} · ${offer.workLocation}`}
    >
      <JobBadges offer={offer} managed={managed} />
      <Text size="xs" c="dimmed">
        {foot.filter(Boolean).join(' · ')}
      </Text>
    </Tile>
  );
}
