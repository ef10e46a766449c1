import { ActionIcon, Menu, VisuallyHidden } from '@mantine/core';
import { ArrowLeftRight, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useHost } from '#renderer/domain/host.ts';
import { OwnAvatar } from '#renderer/domain/OwnAvatar.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { useSignOut } from '#renderer/domain/sign-in.ts';
import { useViewer } from '#renderer/domain/viewer.ts';

export function AccountMenu(): ReactNode {
  const { t } = useTranslation();
  const { email } = useViewer();
  const signOut = useSignOut();
  const { hasOtherEditions } = useSite();
  const { app } = useHost();
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" size="lg">
          <OwnAvatar size={28} />
          <VisuallyHidden>{t('app.account')}</VisuallyHidden>
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{email}</Menu.Label>
        {hasOtherEditions && !app && (
          <Menu.Item component={Link} to="/change-event" leftSection={<ArrowLeftRight size={16} />}>
            {t('site.changeEvent.title')}
          </Menu.Item>
        )}
        <Menu.Item leftSection={<LogOut size={16} />} onClick={signOut}>
          {t('signIn.signOut')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
