import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useParams } from 'react-router';
import { UNSCHEDULED } from '#renderer/domain/programme.ts';
import { useNow } from '#renderer/ui/use-now.ts';
import { SECOND } from '#shared/time.ts';
import { ProgrammeFrame, type ViewProps } from './ProgrammeFrame.tsx';
import { TalkList } from './TalkList.tsx';

const STATUSES = ['now', 'next'] as const;

export default function LivePage(): ReactNode {
  return <ProgrammeFrame name="live" view={Live} />;
}

function Live({ programme, agenda }: ViewProps): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const status = useParams().status === 'next' ? 'next' : 'now';
  const now = useNow(10 * SECOND);
  const ahead = programme.talks.filter(
    ({ day, cancelled, endsAt }) => day !== UNSCHEDULED && !cancelled && endsAt > now,
  );
  const running = ahead.filter(({ startsAt }) => startsAt <= now);
  const later = ahead.filter(({ startsAt }) => startsAt > now);
  // The first in each room, on the next day that has any.
  const nextDay = later.filter(({ day }) => day === later[0]?.day);
  const next = [...Map.groupBy(nextDay, ({ roomId }) => roomId).values()].flatMap((own) =>
    own.slice(0, 1),
  );

  return (
    <>
      <SegmentedControl
        style={{ alignSelf: 'start' }}
        aria-label={t('programme.page.live')}
        data={STATUSES.map((value) => ({ value, label: t(`programme.live.${value}`) }))}
        value={status}
        onChange={(value) => void navigate(`/live/${value}`, { replace: true })}
      />
      <div>
        <TalkList
          talks={status === 'now' ? running : next}
          agenda={agenda}
          withDays={status === 'next'}
          empty={t(`programme.live.none.${status}`)}
        />
      </div>
    </>
  );
}
