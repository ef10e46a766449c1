import { ActionIcon, Menu } from '@mantine/core';
import { CircleUserRound, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSignOut } from '#renderer/domain/sign-in.ts';
import { useViewer } from '#renderer/domain/viewer.ts';

export function AccountMenu(): ReactNode {
  const { t } = useTranslation();
  const { email } = useViewer();
  const signOut = useSignOut();
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" size="lg" aria-label={t('app.account')}>
          <CircleUserRound size={22} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{email}</Menu.Label>
        <Menu.Item leftSection={<LogOut size={16} />} onClick={signOut}>
          {t('signIn.signOut')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
