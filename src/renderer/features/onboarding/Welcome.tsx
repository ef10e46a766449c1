import { Anchor, Group, Paper, Stack, Text, ThemeIcon } from '@mantine/core';
import { BellRing, ShieldCheck, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { OwnProfile } from '#renderer/domain/profile/own-profile.ts';
import { SettingsForm } from '#renderer/domain/profile/SettingsForm.tsx';

const AHEAD = [
  ['profile', UserRound],
  ['notifications', BellRing],
  ['privacy', ShieldCheck],
] as const;

export function Welcome({ profile }: { profile: OwnProfile }): ReactNode {
  const { t } = useTranslation();
  const hasTicket = profile.consents.sharesDetails !== null;
  return (
    <SettingsForm>
      <Paper withBorder p="lg">
        <Stack>
          {AHEAD.map(([topic, Icon]) => (
            <Group key={topic} wrap="nowrap">
              <ThemeIcon variant="light" size={44} radius="xl">
                <Icon size={22} />
              </ThemeIcon>
              <Text>{t(`onboarding.ahead.${topic}`)}</Text>
            </Group>
          ))}
        </Stack>
      </Paper>
      {hasTicket && (
        <Anchor component={Link} to="/user/badge" ta="center" underline="always">
          {t('onboarding.ticketFirst')}
        </Anchor>
      )}
    </SettingsForm>
  );
}
