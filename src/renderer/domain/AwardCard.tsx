import { Badge, Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asHours, type Hours } from '#shared/attendance/hours.ts';
import type { AwardFragment } from './awards.generated.ts';
import { DownloadButton } from './DownloadButton.tsx';
import { useSite } from './site.ts';

const COLOURS = { qualified: 'teal.9', 'on-track': 'gray.7', behind: 'yellow.4', short: 'red.9' };

export function Standing({ hours: { standing, missingExit } }: { hours: Hours }): ReactNode {
  const { t } = useTranslation();
  return (
    <Group gap={4}>
      <Badge tt="none" variant="filled" autoContrast color={COLOURS[standing]}>
        {t(`attendance.standing.${standing}`)}
      </Badge>
      {missingExit && (
        <Badge tt="none" variant="default">
          {t('attendance.missingExit')}
        </Badge>
      )}
    </Group>
  );
}

/** `path` is where its ticket's certificates are. */
export function AwardCard({ award, path }: { award: AwardFragment; path: string }): ReactNode {
  const { t } = useTranslation();
  const { editionName } = useSite();
  const { courseId, course, hours, isEarned } = award;
  const title = course ?? editionName;
  return (
    <Stack component="section" aria-label={title} gap={6}>
      <Group justify="space-between" gap="xs">
        <Text fw={650} style={{ overflowWrap: 'anywhere' }}>
          {title}
        </Text>
        {hours && <Standing hours={hours} />}
      </Group>
      {hours && (
        <>
          <Progress aria-label={title} value={(100 * hours.minutesSoFar) / hours.total} />
          <Text size="sm">
            {t('attendance.ofTotal', {
              hours: asHours(hours.minutesSoFar),
              total: asHours(hours.total),
              needed: asHours(hours.needed),
            })}{' '}
            {hours.minutesSoFar > hours.minutes && t('attendance.scanOut')}{' '}
            {hours.missingExit && !isEarned && t('attendance.askDesk')}{' '}
            {hours.credits > 0 && t('attendance.creditsEarned', { credits: hours.credits })}
          </Text>
        </>
      )}
      {!hours && !isEarned && <Text size="sm">{t('error.no_certificate_yet')}</Text>}
      {isEarned && (
        <DownloadButton
          mr="auto"
          variant="default"
          path={`${path}?course=${courseId ?? 0}`}
          fileName={`${t('attendance.certificate.file')}.pdf`}
        >
          {t('attendance.certificate.download')}
        </DownloadButton>
      )}
    </Stack>
  );
}
