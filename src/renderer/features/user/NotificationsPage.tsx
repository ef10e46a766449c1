import type { ReactNode } from 'react';
import { NotificationsForm } from '#renderer/domain/profile/NotificationsForm.tsx';
import { PushPermission } from '#renderer/domain/PushPermission.tsx';
import { SettingsPage } from './UserPage.tsx';

export default function NotificationsPage(): ReactNode {
  return (
    <SettingsPage section="notifications">
      {(profile) => (
        <>
          <PushPermission />
          <NotificationsForm profile={profile} />
        </>
      )}
    </SettingsPage>
  );
}
