import type { ReactNode } from 'react';
import { MatchmakingForm } from '#renderer/domain/profile/MatchmakingForm.tsx';
import { SettingsPage } from './UserPage.tsx';

export default function MatchmakingPage(): ReactNode {
  return (
    <SettingsPage section="matchmaking">
      {(profile) => <MatchmakingForm profile={profile} />}
    </SettingsPage>
  );
}
