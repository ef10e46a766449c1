import { Button, Paper, SimpleGrid, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { CalendarPlus, Play, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Doorway } from '#renderer/domain/Doorway.tsx';
import { useDesktopApp } from '#renderer/domain/host.ts';
import { rememberLocale } from '#renderer/domain/locale.ts';
import { useSignIn } from '#renderer/domain/sign-in.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Logo } from '#renderer/ui/Logo.tsx';
import { useAction } from '#renderer/ui/use-action.ts';
import { DEMO_ADMIN_EMAIL, DEMO_PASSWORD } from '#shared/demo.ts';
import type { NewEvent } from '#shared/inputs.ts';
import { DEFAULT_LOCALE, localeFor } from '#shared/texts/index.ts';
import { EventForm } from './EventForm.tsx';

export default function FirstRun(): ReactNode {
  const { t, i18n } = useTranslation();
  const app = useDesktopApp();
  const signIn = useSignIn();
  const [creating, setCreating] = useState(false);

  /** Loads the page afresh, since there is now a site to look up. */
  async function enter(email: string, password: string, path: string): Promise<void> {
    rememberLocale(localeFor(i18n.language) ?? DEFAULT_LOCALE);
    // The event exists by now, so a failure here leads on to the sign-in page.
    await signIn({ email, password }).catch(() => null);
    location.replace(path);
  }
  const demo = useAction(async () => {
    await app.call('app.openDemo', undefined);
    await enter(DEMO_ADMIN_EMAIL, DEMO_PASSWORD, '/ticket/scan');
  }, 'in-place');
  async function create(event: NewEvent): Promise<void> {
    await app.call('app.createEvent', event);
    await enter(event.adminEmail, event.password, '/setup/guests');
  }

  if (creating) return <EventForm onCreate={create} onBack={() => setCreating(false)} />;
  return (
    <Doorway width={800}>
      <Stack align="center" gap={6} mt="7dvh" mb={40} ta="center">
        <Logo size={72} />
        <Title order={1}>{t('firstRun.title')}</Title>
        <Text c="dimmed" size="lg">
          {t('firstRun.text')}
        </Text>
        <ErrorAlert error={demo.error} />
      </Stack>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="lg">
        <Choice icon={Play} text={t('firstRun.demo.text')}>
          <Button size="md" variant="default" loading={demo.busy} onClick={() => demo.run()}>
            {t('firstRun.demo.action')}
          </Button>
        </Choice>
        <Choice icon={CalendarPlus} text={t('firstRun.create.text')}>
          <Button size="md" disabled={demo.busy} onClick={() => setCreating(true)}>
            {t('firstRun.create.action')}
          </Button>
        </Choice>
      </SimpleGrid>
    </Doorway>
  );
}

function Choice({
  icon: Icon,
  text,
  children,
}: {
  icon: LucideIcon;
  text: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Paper withBorder p="xl">
      <Stack h="100%">
        <ThemeIcon variant="light" size={48}>
          <Icon />
        </ThemeIcon>
        <Text flex={1}>{text}</Text>
        {children}
      </Stack>
    </Paper>
  );
}
