import { AppShell, Badge, Button, Group, Text, Title } from '@mantine/core';
import { FileUp, House, IdCard, Printer, ScanLine, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink, Outlet } from 'react-router';
import { useSampleTickets } from '#renderer/domain/demo.ts';
import { useHost } from '#renderer/domain/host.ts';
import { LanguageMenu } from '#renderer/domain/LanguageMenu.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { useAction } from '#renderer/ui/use-action.ts';
import { Logo } from '#renderer/ui/Logo.tsx';
import { can, type Permission } from '#shared/roles.ts';
import { AccountMenu } from './AccountMenu.tsx';
import classes from './Layout.module.css';

const MENU = [
  { to: '/ticket/scan', label: 'app.menu.desk', icon: ScanLine, permission: 'workDesk' },
  { to: '/admin/guests/import', label: 'app.menu.guestList', icon: FileUp, permission: 'organise' },
  { to: '/admin/badges', label: 'app.menu.badges', icon: IdCard, permission: 'organise' },
  { to: '/ticket/badge', label: 'app.menu.devices', icon: Printer, permission: 'workDesk' },
] as const satisfies { to: string; label: string; icon: LucideIcon; permission: Permission }[];

const HOME = { to: '/', label: 'app.menu.home', icon: House } as const;

/** A side bar on a laptop, and a bottom bar on a phone. */
export function Layout(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const { roles } = useViewer();
  const isDemo = useSampleTickets() !== null;
  const allowed = MENU.filter(({ permission }) => can(roles, permission));
  const links = (allowed.length > 0 ? allowed : [HOME]).map(({ to, label, icon: Icon }) => (
    <NavLink key={to} to={to} className={classes.link}>
      <Icon size={22} aria-hidden />
      {t(label)}
    </NavLink>
  ));

  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: 96, breakpoint: 'sm', collapsed: { mobile: true } }}
      footer={{ height: { base: 64, sm: 0 } }}
      padding={{ base: 'sm', sm: 'lg' }}
    >
      <AppShell.Header>
        <Group h="100%" px="md" gap="sm" wrap="nowrap">
          <Logo size={30} />
          <Title order={2} size="h5" miw={0}>
            <Text inherit truncate span display="block">
              {site.editionName}
            </Text>
          </Title>
          {isDemo && (
            <Badge color="yellow" flex="none" visibleFrom="xs">
              {t('app.demo')}
            </Badge>
          )}
          <Group gap={4} ml="auto" wrap="nowrap">
            <LeaveDemo />
            <LanguageMenu />
            <AccountMenu />
          </Group>
        </Group>
      </AppShell.Header>
      <AppShell.Navbar
        p={8}
        className={classes.side}
        visibleFrom="sm"
        aria-label={t('app.menu.label')}
      >
        {links}
      </AppShell.Navbar>
      <AppShell.Footer hiddenFrom="sm">
        <nav className={classes.bottom} aria-label={t('app.menu.label')}>
          {links}
        </nav>
      </AppShell.Footer>
      <AppShell.Main className={classes.main}>
        <Outlet />
      </AppShell.Main>
    </AppShell>
  );
}

function LeaveDemo(): ReactNode {
  const { t } = useTranslation();
  const { app } = useHost();
  const tokens = useTokens();
  const leave = useAction(async () => {
    await app?.call('app.leaveDemo', undefined);
    tokens.clear();
    location.replace('/');
  });
  if (!app?.canLeaveDemo) return null;
  return (
    <Button variant="default" size="xs" mr="xs" loading={leave.busy} onClick={() => leave.run()}>
      {t('app.leaveDemo')}
    </Button>
  );
}
