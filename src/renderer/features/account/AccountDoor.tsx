import { Anchor, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Doorway } from '#renderer/domain/Doorway.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { useIsSignedIn } from '#renderer/domain/tokens.ts';

interface Props {
  title: string;
  text?: string;
  children: ReactNode;
}

/** The frame of the pages that lead into an account. */
export function AccountDoor({ title, text, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { name } = useSite();
  const isSignedIn = useIsSignedIn();
  return (
    <Doorway width={480}>
      <Stack gap={6} mt="2dvh" mb="lg" ta="center" style={{ overflowWrap: 'anywhere' }}>
        <Text fw={700}>{name}</Text>
        <Title order={1} size="h2">
          {title}
        </Title>
        {text && <Text c="dimmed">{text}</Text>}
      </Stack>
      <Paper withBorder p="lg">
        <Stack>{children}</Stack>
      </Paper>
      <Text ta="center" mt="md">
        <Anchor component={Link} to={isSignedIn ? '/' : '/auth/login'}>
          {t(isSignedIn ? 'account.toApp' : 'account.toSignIn')}
        </Anchor>
      </Text>
    </Doorway>
  );
}
