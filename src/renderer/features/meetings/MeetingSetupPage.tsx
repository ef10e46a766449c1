import { Alert, Skeleton, Stack } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChanges } from '#renderer/domain/hub/changes.ts';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useSite } from '#renderer/domain/site.ts';
import { Counts } from '#renderer/ui/Counts.tsx';
import { Failure } from '#renderer/ui/Failure.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { Bookings } from './Bookings.tsx';
import { LoadPanel } from './LoadPanel.tsx';
import {
  MeetingBookingsChangedDocument,
  MeetingLoadDocument,
  MeetingSetupDocument,
} from './operations.generated.ts';
import { SetupForm } from './SetupForm.tsx';

const COUNTED = ['confirmed', 'pending', 'declined', 'expired'] as const;

export default function MeetingSetupPage(): ReactNode {
  const { t } = useTranslation();
  const { timezone } = useSite();
  const setup = useRead(MeetingSetupDocument, {});
  const live = useRead(
    MeetingLoadDocument,
    {},
    { live: useChanges(MeetingBookingsChangedDocument) },
  );
  const [saved, load] = [setup.data?.meetingSetup, live.data?.meetingLoad];
  if (!saved || !load) {
    const error = setup.error ?? live.error;
    const retry = (): Promise<unknown> => Promise.all([setup.reload(), live.reload()]);
    return error ? <Failure error={error} onRetry={retry} /> : <Skeleton h={320} />;
  }

  return (
    <Page
      title={t('app.menu.meetingSetup')}
      text={t('meetings.setup.text', { zone: timezone.replaceAll('_', ' ') })}
      width={1100}
    >
      <Stack>
        <Counts
          counts={COUNTED.map((state) => ({
            label: t(`meetings.counted.${state}`),
            value: load.counts.find((each) => each.state === state)?.count ?? 0,
          }))}
        />
        {load.offSchedule > 0 && (
          <Alert color="yellow" icon={<TriangleAlert />}>
            {t('meetings.setup.offSchedule', { count: load.offSchedule })}
          </Alert>
        )}
        <Panel title={t('meetings.setup.title')} hint={t('meetings.setup.hint')}>
          <SetupForm setup={saved} />
        </Panel>
        {load.slots.length > 0 && load.tables > 0 && <LoadPanel load={load} />}
        <Bookings />
      </Stack>
    </Page>
  );
}
