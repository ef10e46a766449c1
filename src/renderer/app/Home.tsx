import { PartyPopper } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '#renderer/domain/site.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { Notice } from '#renderer/ui/Notice.tsx';
import { can } from '#shared/roles.ts';
import { Redirect } from './guards.tsx';

/** Staff go straight to the desk. */
export function Home(): ReactNode {
  const { t } = useTranslation();
  const { editionName } = useSite();
  const { roles } = useViewer();
  if (can(roles, 'workDesk')) return <Redirect to="/ticket/scan" />;
  return (
    <Notice
      icon={PartyPopper}
      title={t('app.home.title', { event: editionName })}
      text={t('app.home.text')}
    />
  );
}
