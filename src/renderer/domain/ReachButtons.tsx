import { Button } from '@mantine/core';
import { CalendarPlus, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { hasModule } from '#shared/site.ts';
import { useSite } from './site.ts';

interface Props {
  accountId: number;
  acceptsMeetings: boolean;
  size?: 'xs' | 'sm';
}

/** The ways to approach someone that the edition has turned on. */
export function ReachButtons({ accountId, acceptsMeetings, size = 'sm' }: Props): ReactNode {
  const { t } = useTranslation();
  const { modules } = useSite();
  return (
    <>
      {hasModule(modules, ['CHAT']) && (
        <Button
          component={Link}
          to={`/chat?with=${accountId}`}
          size={size}
          leftSection={<MessageCircle size={16} aria-hidden />}
        >
          {t('app.reach.chat')}
        </Button>
      )}
      {acceptsMeetings && hasModule(modules, ['MEETING']) && (
        <Button
          component={Link}
          to={`/user/appointments?with=${accountId}`}
          size={size}
          variant="default"
          leftSection={<CalendarPlus size={16} aria-hidden />}
        >
          {t('app.reach.meet')}
        </Button>
      )}
    </>
  );
}
