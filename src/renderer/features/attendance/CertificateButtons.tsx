import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { DownloadButton } from '#renderer/domain/DownloadButton.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { certificatesPath } from '#shared/attendance/certificate.ts';
import { can } from '#shared/roles.ts';

/** Course 0 is the event itself. */
export function CertificateButtons({
  courseId,
  children,
}: {
  courseId: number;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const { editionId } = useSite();
  const isAdmin = can(useViewer().roles, 'organise');
  return (
    <Group gap="xs">
      {children}
      {isAdmin && (
        <>
          <DownloadButton
            variant="default"
            path={certificatesPath(editionId, courseId)}
            fileName={`${t('attendance.certificate.files')}.pdf`}
          >
            {t('attendance.certificate.all')}
          </DownloadButton>
          <Button
            variant="default"
            component={Link}
            to={`/admin/attendance/certificate?course=${courseId}`}
          >
            {t('attendance.certificate.design')}
          </Button>
        </>
      )}
    </Group>
  );
}
