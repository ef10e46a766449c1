import { Anchor, Button, Group, Stack, Switch, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { DayPicker, useDay } from '#renderer/domain/DayPicker.tsx';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { daysOf } from '#renderer/domain/meetings.ts';
import { SavePreferencesDocument } from '#renderer/domain/profile/operations.generated.ts';
import { useOwnProfile } from '#renderer/domain/profile/own-profile.ts';
import { useProgrammeTime } from '#renderer/domain/use-programme-time.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import classes from './Meetings.module.css';
import { SetMeetingSlotsDocument } from './operations.generated.ts';
import type { Slot } from './use-diary.ts';

export function NetworkingLink(): ReactNode {
  const { t } = useTranslation();
  return (
    <Anchor component={Link} to="/user/networking" size="sm" fw={600}>
      {t('meetings.slots.turnOnNetworking')}
    </Anchor>
  );
}

function Preference(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { profile } = useOwnProfile();
  const save = useAction((acceptsMeetings: boolean) =>
    write(SavePreferencesDocument, { input: { acceptsMeetings } }),
  );
  if (!profile) return null;
  return (
    <>
      <Switch
        label={t('profile.optIns.acceptsMeetings.label')}
        description={t('profile.optIns.acceptsMeetings.text')}
        checked={profile.acceptsMeetings}
        onChange={({ currentTarget }) => save.run(currentTarget.checked)}
      />
      {!profile.networking && <NetworkingLink />}
    </>
  );
}

export function Availability({ slots }: { slots: Slot[] }): ReactNode {
  const { t } = useTranslation();
  const time = useProgrammeTime();
  const write = useWrite();
  const [asked, setAsked] = useState<string>();
  const days = daysOf(slots);
  const day = useDay(days, asked);
  const shown = slots.filter((slot) => slot.day === day);
  const set = useAction((some: Slot[], enabled: boolean) =>
    write(SetMeetingSlotsDocument, { slots: some.map(({ start }) => start), enabled }),
  );
  const wholeDay = [
    ['disableDay', shown.filter(({ state }) => state === 'free'), false],
    ['enableDay', shown.filter(({ state }) => state === 'busy'), true],
  ] as const;

  return (
    <Panel title={t('meetings.slots.title')}>
      <Stack gap="sm">
        <Preference />
        <DayPicker days={days} day={day} onChange={setAsked} />
        <Text size="sm" c="dimmed">
          {t(shown.length > 0 ? 'meetings.slots.hint' : 'meetings.slots.none')}
        </Text>
        <ul className={classes.slots}>
          {shown.map((slot) => (
            <li key={slot.start}>
              <button
                type="button"
                className={classes.slot}
                data-state={slot.state}
                disabled={slot.state === 'booked' || slot.state === 'waiting'}
                onClick={() => set.run([slot], slot.state === 'busy')}
              >
                <b>{time.clock(slot.startsAt)}</b> {t(`meetings.slot.${slot.state}`)}
              </button>
            </li>
          ))}
        </ul>
        <Group gap="xs">
          {wholeDay.map(
            ([name, some, enabled]) =>
              some.length > 0 && (
                <Button
                  key={name}
                  size="xs"
                  variant="default"
                  onClick={() => set.run(some, enabled)}
                >
                  {t(`meetings.slots.${name}`)}
                </Button>
              ),
          )}
        </Group>
      </Stack>
    </Panel>
  );
}
