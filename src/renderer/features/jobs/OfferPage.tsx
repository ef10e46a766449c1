import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useJobDay } from '#renderer/domain/use-job-day.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { AskedOffer } from './AskedOffer.tsx';
import { OfferSheet, PrivacyLink } from './OfferSheet.tsx';
import {
  ApplyToJobOfferDocument,
  JobOfferDocument,
  WithdrawJobApplicationDocument,
  type JobOfferQuery,
} from './operations.generated.ts';

function Application({ data }: { data: JobOfferQuery }): ReactNode {
  const { t } = useTranslation();
  const dayOf = useJobDay();
  const write = useWrite();
  const { id, isOwn, appliedAt, companyName: name, privacyUrl } = data.jobOffer;
  if (isOwn) {
    return (
      <Button component={Link} to={`/jobs/manager/job_post/${id}`} variant="default">
        {t('placement.offer.manage')}
      </Button>
    );
  }
  if (appliedAt) {
    return (
      <Group justify="space-between">
        <Text fw={600}>{t('placement.offer.appliedOn', { day: dayOf(appliedAt) })}</Text>
        <ConfirmButton
          destructive
          label={t('placement.offer.withdraw')}
          question={t('placement.offer.withdrawQuestion')}
          text={t('placement.offer.withdrawText')}
          onConfirm={() => write(WithdrawJobApplicationDocument, { id })}
        />
      </Group>
    );
  }
  if (!data.myCandidacy.isCurrent || !data.myCandidacy.cvSize) {
    return (
      <Button component={Link} to={`/user/job_placement?offer=${id}`}>
        {t('placement.offer.prepare')}
      </Button>
    );
  }
  return (
    <ConfirmButton
      variant="filled"
      label={t('placement.offer.apply')}
      question={t('placement.offer.applyQuestion', { name })}
      text={t('placement.offer.applyText')}
      answer={t('placement.offer.send')}
      onConfirm={() => write(ApplyToJobOfferDocument, { id })}
    >
      <PrivacyLink url={privacyUrl} />
    </ConfirmButton>
  );
}

export default function OfferPage(): ReactNode {
  return (
    <AskedOffer query={JobOfferDocument}>
      {(data) => (
        <OfferSheet offer={data.jobOffer}>
          <Application data={data} />
        </OfferSheet>
      )}
    </AskedOffer>
  );
}
