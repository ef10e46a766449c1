import { Alert, Button, Group } from '@mantine/core';
import { Pencil, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate } from 'react-router';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { AskedOffer } from './AskedOffer.tsx';
import { OfferSheet } from './OfferSheet.tsx';
import {
  DeleteJobPostDocument,
  JobPostDocument,
  SetJobPostVisibleDocument,
} from './operations.generated.ts';

export default function ManagedOfferPage(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const navigate = useNavigate();
  return (
    <AskedOffer query={JobPostDocument}>
      {({ jobPost: offer }) => {
        const { id, visible } = offer;
        const move = visible ? 'unpublish' : 'publish';
        return (
          <OfferSheet managed offer={offer}>
            {offer.isExpired && (
              <Alert color="yellow" mb="md">
                {t('placement.manager.expiredText')}
              </Alert>
            )}
            <Group gap="xs">
              <ConfirmButton
                key={move}
                variant={visible ? 'default' : 'filled'}
                label={t(`placement.manager.${move}`)}
                question={t(`placement.manager.${move}Question`)}
                text={t(`placement.manager.${move}Text`)}
                onConfirm={() => write(SetJobPostVisibleDocument, { id, visible: !visible })}
              />
              <Button
                component={Link}
                to={`/jobs/manager/job_post/${id}/applicants`}
                variant={visible ? 'filled' : 'default'}
                leftSection={<Users size={16} />}
              >
                {t('placement.applicants.total', { total: offer.applicants })}
              </Button>
              <Button
                component={Link}
                to={`/jobs/manager/job_post/${id}/edit`}
                variant="default"
                leftSection={<Pencil size={16} />}
              >
                {t('placement.manager.edit')}
              </Button>
              <ConfirmButton
                destructive
                label={t('placement.manager.delete')}
                question={t('placement.manager.deleteQuestion')}
                text={t('placement.manager.deleteText')}
                onConfirm={() =>
                  write(DeleteJobPostDocument, { id }).then(() =>
                    navigate('/jobs/manager/all', { replace: true }),
                  )
                }
              />
            </Group>
          </OfferSheet>
        );
      }}
    </AskedOffer>
  );
}
