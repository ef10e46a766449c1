import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from './site.ts';
import { useProgrammeTime } from './use-programme-time.ts';
import { useNow } from '#renderer/ui/use-now.ts';
import { conferenceDayOf } from '#shared/programme.ts';
import { HOUR } from '#shared/time.ts';

/** The day that was asked for if there is one such, else today or the next with talks. */
export function useDay(days: string[], asked: string | null | undefined): string | undefined {
  const today = conferenceDayOf(useNow(HOUR), useSite().timezone);
  return (
    days.find((day) => day === asked) ??
    days.find((day) => day >= today && /^\d/.test(day)) ??
    days[0]
  );
}

interface Props {
  days: string[];
  day: string | undefined;
  onChange: (day: string) => void;
}

export function DayPicker({ days, day, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const time = useProgrammeTime();
  return (
    <Group
      component="nav"
      aria-label={t('programme.days')}
      gap={6}
      wrap="nowrap"
      p={2}
      style={{ overflowX: 'auto' }}
    >
      {days.map((each) => (
        <Button
          key={each}
          flex="none"
          radius="xl"
          variant={each === day ? 'filled' : 'default'}
          aria-pressed={each === day}
          onClick={() => onChange(each)}
        >
          {time.day(each)}
        </Button>
      ))}
    </Group>
  );
}
