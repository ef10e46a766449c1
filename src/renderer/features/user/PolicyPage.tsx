import { PasswordInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BlockedList } from '#renderer/domain/BlockedList.tsx';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ConsentsForm } from '#renderer/domain/profile/ConsentsForm.tsx';
import { useLeave } from '#renderer/domain/sign-in.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { PERSONAL_DATA_PATH } from '#shared/profile.ts';
import { DownloadButton } from '#renderer/domain/DownloadButton.tsx';
import { GivenConsents } from './GivenConsents.tsx';
import { DeleteOwnAccountDocument } from './operations.generated.ts';
import { SettingsPage } from './UserPage.tsx';

function Deletion(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const signOut = useLeave();
  const [password, setPassword] = useState('');
  async function leave(): Promise<void> {
    await write(DeleteOwnAccountDocument, { password });
    notifications.show({ message: t('profile.deletion.done') });
    signOut();
  }
  return (
    <Panel title={t('profile.deletion.title')} hint={t('profile.deletion.text')}>
      <ConfirmButton
        destructive
        c="var(--mantine-color-error)"
        label={t('profile.deletion.button')}
        question={t('profile.deletion.question')}
        text={t('profile.deletion.warning')}
        answer={t('profile.deletion.confirm')}
        onConfirm={leave}
      >
        <PasswordInput
          data-autofocus
          label={t('field.password')}
          autoComplete="current-password"
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
      </ConfirmButton>
    </Panel>
  );
}

export default function PolicyPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <SettingsPage section="policy">
      {(profile) => (
        <>
          <ConsentsForm profile={profile} />
          <GivenConsents profile={profile} />
          <Panel title={t('people.tabs.blocked')}>
            <BlockedList />
          </Panel>
          <Panel title={t('profile.data.title')} hint={t('profile.data.text')}>
            <DownloadButton
              variant="default"
              path={PERSONAL_DATA_PATH}
              fileName={`${t('profile.data.file')}.json`}
            >
              {t('profile.data.button')}
            </DownloadButton>
          </Panel>
          <Deletion />
        </>
      )}
    </SettingsPage>
  );
}
