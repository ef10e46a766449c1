import { Paper, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '#renderer/domain/site.ts';
import { certificatePath } from '#shared/profile.ts';
import { DownloadButton } from './DownloadButton.tsx';
import { TicketsPage } from './TicketsPage.tsx';
import classes from './User.module.css';

export default function CertificatesPage(): ReactNode {
  const { t } = useTranslation();
  const { editionId, editionName } = useSite();
  return (
    <TicketsPage section="certificates">
      {({ id, name, usedAt }) => (
        <Paper component="section" withBorder radius="lg" p="xl" className={classes.card}>
          <Stack align="center" gap="xs" ta="center">
            <ThemeIcon variant="light" size={72} radius="xl" color={usedAt ? undefined : 'gray'}>
              <Award size={36} />
            </ThemeIcon>
            <Title order={2} size="h3">
              {name || t('profile.ticket.nameless')}
            </Title>
            <Text>{editionName}</Text>
            <Text size="sm" c="dimmed">
              {t(usedAt ? 'profile.certificate.ready' : 'error.no_certificate_yet')}
            </Text>
            {usedAt && (
              <DownloadButton
                mt="xs"
                path={certificatePath(editionId, id)}
                fileName={`${t('profile.certificate.file')}.pdf`}
              >
                {t('profile.certificate.download')}
              </DownloadButton>
            )}
          </Stack>
        </Paper>
      )}
    </TicketsPage>
  );
}
