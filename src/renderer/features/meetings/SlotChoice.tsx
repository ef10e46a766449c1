import { Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DayPicker, useDay } from '#renderer/domain/DayPicker.tsx';
import { daysOf, type Dated } from '#renderer/domain/meetings.ts';
import { useProgrammeTime } from '#renderer/domain/use-programme-time.ts';
import classes from './Meetings.module.css';
import type { Diary } from './use-diary.ts';

interface Props {
  slots: Dated<object>[];
  diary: Diary;
  /** The start of the one that is chosen. */
  value: number | null;
  onChange: (startsAt: number) => void;
}

export function SlotChoice({ slots, diary, value, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const time = useProgrammeTime();
  const [asked, setAsked] = useState<string>();
  const days = daysOf(slots);
  const day = useDay(days, asked);
  const shown = slots.filter((slot) => slot.day === day);
  if (!shown[0]) return <Text c="dimmed">{t('meetings.request.noSlots')}</Text>;
  return (
    <Stack gap="xs">
      <DayPicker days={days} day={day} onChange={setAsked} />
      <Text size="sm" c="dimmed">
        {t('meetings.request.slotsHint', { zone: time.zone(shown[0].startsAt) })}
      </Text>
      <ul className={classes.slots}>
        {shown.map((slot) => (
          <li key={slot.startsAt}>
            <button
              type="button"
              className={classes.slot}
              aria-pressed={slot.startsAt === value}
              onClick={() => onChange(slot.startsAt)}
            >
              <b>{time.clock(slot.startsAt)}</b>{' '}
              {diary.clashWith(slot) !== undefined && t('meetings.request.duringTalk')}
            </button>
          </li>
        ))}
      </ul>
    </Stack>
  );
}
