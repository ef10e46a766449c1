import { Progress, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DayPicker, useDay } from '#renderer/domain/DayPicker.tsx';
import { dated, daysOf } from '#renderer/domain/meetings.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useProgrammeTime } from '#renderer/domain/use-programme-time.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import classes from './Meetings.module.css';
import type { MeetingLoadQuery } from './operations.generated.ts';

export function LoadPanel({ load }: { load: MeetingLoadQuery['meetingLoad'] }): ReactNode {
  const { t } = useTranslation();
  const time = useProgrammeTime();
  const [asked, setAsked] = useState<string>();
  const slots = dated(load.slots, useSite().timezone);
  const days = daysOf(slots);
  const day = useDay(days, asked);
  const { tables } = load;
  return (
    <Panel title={t('meetings.load.title')} hint={t('meetings.load.hint')}>
      <Stack gap="sm">
        <DayPicker days={days} day={day} onChange={setAsked} />
        <ul className={classes.slots}>
          {slots
            .filter((slot) => slot.day === day)
            .map(({ startsAt, booked, held }) => (
              <li key={startsAt} className={classes.slot}>
                <b>{time.clock(startsAt)}</b>
                <Progress.Root my={4} aria-hidden>
                  <Progress.Section withAria={false} value={(100 * booked) / tables} />
                  <Progress.Section withAria={false} value={(100 * held) / tables} color="yellow" />
                </Progress.Root>
                <div>{t('meetings.load.used', { used: booked + held, tables })}</div>
                {held > 0 && <div>{t('meetings.load.held', { held })}</div>}
              </li>
            ))}
        </ul>
      </Stack>
    </Panel>
  );
}
