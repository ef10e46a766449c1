import { Anchor, Group, Stack } from '@mantine/core';
import { CalendarDays } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { Programme } from '#renderer/domain/programme.ts';
import { useProgrammeTime } from '#renderer/domain/use-programme-time.ts';
import { WithProgramme } from '#renderer/domain/WithProgramme.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { useAgenda, type Agenda } from './use-agenda.ts';

export interface ViewProps {
  programme: Programme;
  agenda: Agenda;
}

const VIEWS = {
  timetable: '/timetable',
  rooms: '/rooms',
  live: '/live/now',
  agenda: '/my-agenda',
} as const;

/** A page of the programme: its title, the way to the others, and its content once that is here. */
export function ProgrammeFrame({
  name,
  view,
}: {
  name: keyof typeof VIEWS;
  view: ComponentType<ViewProps>;
}): ReactNode {
  return (
    <WithProgramme>
      {(programme) => <Loaded name={name} view={view} programme={programme} />}
    </WithProgramme>
  );
}

function Loaded({
  name,
  view: View,
  programme,
}: Parameters<typeof ProgrammeFrame>[0] & { programme: Programme }): ReactNode {
  const { t } = useTranslation();
  const time = useProgrammeTime();
  const agenda = useAgenda(programme);
  const [first] = programme.talks;
  // An agenda may hold meetings before there is any talk.
  if (!first && name !== 'agenda')
    return (
      <Notice
        icon={CalendarDays}
        title={t('programme.empty.title')}
        text={t('programme.empty.text')}
      />
    );
  const others = (Object.keys(VIEWS) as (keyof typeof VIEWS)[]).filter((other) => other !== name);
  return (
    <Page
      title={t(`programme.page.${name}`)}
      text={first?.start ? t('programme.zone', { zone: time.zone(first.startsAt) }) : ''}
      width={1400}
    >
      <Stack gap="sm">
        <Group gap="md" mt={-12}>
          {others.map((other) => (
            <Anchor key={other} component={Link} to={VIEWS[other]} size="sm" fw={600} py={4}>
              {t(`programme.page.${other}`)}
            </Anchor>
          ))}
        </Group>
        <View programme={programme} agenda={agenda} />
      </Stack>
    </Page>
  );
}
