import { Button } from '@mantine/core';
import { TicketX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Doorway } from '#renderer/domain/Doorway.tsx';
import { useSignOut } from '#renderer/domain/sign-in.ts';
import { useSite } from '#renderer/domain/site.ts';
import { Notice } from '#renderer/ui/Notice.tsx';

export default function NoParticipantPage(): ReactNode {
  const { t } = useTranslation();
  const { editionName } = useSite();
  const signOut = useSignOut();
  return (
    <Doorway width={560}>
      <Notice
        icon={TicketX}
        title={t('signIn.noParticipant.title', { event: editionName })}
        text={t('signIn.noParticipant.text')}
      >
        <Button variant="default" onClick={signOut}>
          {t('signIn.signOut')}
        </Button>
      </Notice>
    </Doorway>
  );
}
