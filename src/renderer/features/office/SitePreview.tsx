import { Box, Button, Group, Paper, SegmentedControl, Stack, Text } from '@mantine/core';
import { TextInput, Title, useComputedColorScheme } from '@mantine/core';
import { CalendarDays, QrCode } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useSite } from '#renderer/domain/site.ts';
import { Logo, LogoContext } from '#renderer/ui/Logo.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { Theme } from '#renderer/ui/Theme.tsx';
import { Tile } from '#renderer/ui/Tile.tsx';
import { HEX_COLOUR } from '#shared/office.ts';
import type { SiteDraft } from './drafts.ts';
import classes from './SitePreview.module.css';

type Look = SiteDraft['values'];

function Home({ look }: { look: Look }): ReactNode {
  const { t } = useTranslation();
  const { editionName: event } = useSite();
  return (
    <>
      <Group gap="xs" p="sm" wrap="nowrap" bg="var(--mantine-color-body)">
        <Logo size={32} />
        <Text fw={700} truncate>
          {event}
        </Text>
      </Group>
      <Stack gap="sm" p="sm">
        <header className={classes.hero}>
          <Title order={1} size="h3">
            {t('app.home.title', { event })}
          </Title>
          <Text>{look.claim}</Text>
        </header>
        <Tile to="/timetable" picture={<CalendarDays />} title={t('app.menu.programme')} />
        <Tile to="/user/badge" picture={<QrCode />} title={t('app.menu.myBadge')} />
      </Stack>
    </>
  );
}

function SignIn({ look }: { look: Look }): ReactNode {
  const { t } = useTranslation();
  return (
    <Stack p="md" pt="xl" gap="xs" align="center" ta="center">
      <Logo size={56} />
      <Title order={1} size="h3">
        {look.name}
      </Title>
      <Text c="dimmed">{look.claim}</Text>
      <Paper withBorder p="md" w="100%" ta="left">
        <TextInput label={t('field.email')} mb="sm" />
        <TextInput label={t('field.password')} mb="md" />
        <Button fullWidth>{t('signIn.submit')}</Button>
      </Paper>
    </Stack>
  );
}

/** A document of its own, so that the colours and CSS being tried touch nothing around it. */
function Phone(props: { look: Look; scheme: 'light' | 'dark'; isSignedIn: boolean }): ReactNode {
  const { look, scheme, isSignedIn } = props;
  const { t } = useTranslation();
  const [inner, setInner] = useState<Document | null>(null);
  const sheets = [...document.querySelectorAll<HTMLLinkElement>('link[rel=stylesheet]')];
  const valid = (colour: string): string | undefined =>
    HEX_COLOUR.test(colour) ? colour : undefined;
  const logos = { mainLogo: look.mainLogo || null, alternativeLogo: look.alternativeLogo || null };
  return (
    <>
      <iframe
        title={t('office.preview.title')}
        className={classes.phone}
        tabIndex={-1}
        sandbox="allow-same-origin"
        srcDoc="<!doctype html>"
        onLoad={({ currentTarget }) => setInner(currentTarget.contentDocument)}
      />
      {inner &&
        createPortal(
          <>
            {sheets.map(({ href }) => (
              <link key={href} rel="stylesheet" href={href} />
            ))}
            <Theme
              root={inner.documentElement}
              primaryColor={valid(look.primaryColor)}
              secondaryColor={valid(look.secondaryColor)}
              scheme={scheme}
            >
              <style>{look.customCss}</style>
              {isSignedIn && <style>{look.platformCss}</style>}
              <LogoContext value={logos}>
                <Box inert mih="100vh" bg="var(--foyer-page)" style={{ overflowWrap: 'anywhere' }}>
                  {isSignedIn ? <Home look={look} /> : <SignIn look={look} />}
                </Box>
              </LogoContext>
            </Theme>
          </>,
          inner.body,
        )}
    </>
  );
}

export function WithPreview(props: { form: SiteDraft; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const look = props.form.values;
  const [screen, setScreen] = useState('home');
  const ownScheme = useComputedColorScheme('light', { getInitialValueInEffect: false });
  const [tried, setTried] = useState<string>(ownScheme);
  const isAuto = look.platformStyle === 'auto';
  const scheme = (isAuto ? tried : look.platformStyle) === 'dark' ? 'dark' : 'light';
  return (
    <div className={classes.split}>
      <Stack>{props.children}</Stack>
      <aside>
        <Panel title={t('office.preview.title')}>
          <Group gap="xs" justify="space-between">
            <SegmentedControl
              size="xs"
              value={screen}
              onChange={setScreen}
              data={[
                { value: 'home', label: t('app.menu.home') },
                { value: 'sign-in', label: t('office.preview.signIn') },
              ]}
            />
            {isAuto && (
              <SegmentedControl
                size="xs"
                value={tried}
                onChange={setTried}
                data={(['light', 'dark'] as const).map((value) => ({
                  value,
                  label: t(`office.style.${value}`),
                }))}
              />
            )}
          </Group>
          <Phone look={look} scheme={scheme} isSignedIn={screen === 'home'} />
        </Panel>
      </aside>
    </div>
  );
}
