import { Button, Group } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useParams } from 'react-router';
import { useHost } from '#renderer/domain/host.ts';
import { SetupFrame } from '#renderer/domain/SetupFrame.tsx';
import { GuestListImport } from '#renderer/features/guest-list/GuestListImport.tsx';
import { FirstPrinter } from '#renderer/features/printer/FirstPrinter.tsx';

/** The steps of "Create my event" that follow the event itself: the guest list, then the printer. */
export default function SetupPage(): ReactNode {
  const { t } = useTranslation();
  const { step } = useParams();
  const { app } = useHost();
  const navigate = useNavigate();
  const [imported, setImported] = useState(false);

  if (step === 'printer' && app) {
    return (
      <SetupFrame step="printer">
        <FirstPrinter
          app={app}
          saveLabel={t('firstRun.openDesk')}
          onSaved={() => void navigate('/ticket/scan')}
        />
      </SetupFrame>
    );
  }
  return (
    <SetupFrame step="guests">
      <GuestListImport onImported={() => setImported(true)} />
      <Group justify="flex-end" mt="md">
        <Button
          component={Link}
          to={app ? '/setup/printer' : '/ticket/scan'}
          variant={imported ? 'filled' : 'subtle'}
        >
          {imported ? t('firstRun.next') : t('firstRun.skip')}
        </Button>
      </Group>
    </SetupFrame>
  );
}
