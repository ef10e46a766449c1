import type { ReactNode } from 'react';
import { fullName } from '#shared/roster.ts';
import { PersonAvatar } from './PersonAvatar.tsx';
import { useOwnProfile } from './profile/own-profile.ts';

export function OwnAvatar({ size }: { size?: number }): ReactNode {
  const { profile } = useOwnProfile();
  return <PersonAvatar name={profile ? fullName(profile) : ''} src={profile?.avatar} size={size} />;
}
