import { Button } from '@mantine/core';
import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { SavePreferencesDocument } from '#renderer/domain/profile/operations.generated.ts';
import { useOwnProfile } from '#renderer/domain/profile/own-profile.ts';
import { useModule } from '#renderer/domain/site.ts';
import { Empty } from '#renderer/ui/Empty.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';

/** Shows its children to someone with networking on, and invites anyone else to turn it on. */
export function NetworkingGate({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { profile, error, retry } = useOwnProfile();
  const join = useAction(() => write(SavePreferencesDocument, { input: { networking: true } }));
  if (!useModule('NETWORKING')) return <Empty icon={Users} text={t('error.module_off')} />;
  if (!profile) return <Waiting part error={error} reload={retry} />;
  if (profile.networking) return children;
  return (
    <Empty icon={Users} text={t('people.invitation.text')}>
      <Button loading={join.busy} onClick={() => join.run()}>
        {t('people.invitation.join')}
      </Button>
    </Empty>
  );
}
