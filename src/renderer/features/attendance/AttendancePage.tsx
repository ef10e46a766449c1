import { Button, Stack, Tabs, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { ExportMenu } from '#renderer/domain/ExportMenu.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { CertificateButtons } from './CertificateButtons.tsx';
import { Courses } from './Courses.tsx';
import { AttendancePlanDocument, FindAttendeeDocument } from './operations.generated.ts';
import { PersonDialog } from './PersonDialog.tsx';
import type { Person, TabProps } from './plan.ts';
import { Rooms } from './Rooms.tsx';

const TABS = { courses: Courses, rooms: Rooms, people: People };
const NAMES = ['courses', 'rooms', 'people'] as const;

export default function AttendancePage(): ReactNode {
  const { t } = useTranslation();
  const [query, setQuery] = useSearchParams();
  const [person, setPerson] = useState<Person>();
  const { data, ...read } = useRead(AttendancePlanDocument, {});
  if (!data) return <Waiting {...read} />;
  const tab = NAMES.find((name) => name === query.get('tab')) ?? 'courses';
  const Shown = TABS[tab];
  return (
    <Page title={t('app.menu.attendance')} text={t('attendance.text')} width={1100}>
      <Tabs value={tab} onChange={(next) => setQuery({ tab: next ?? tab }, { replace: true })}>
        <Tabs.List mb="md">
          {NAMES.map((name) => (
            <Tabs.Tab key={name} value={name}>
              {t(`attendance.tab.${name}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={tab}>
          <Shown plan={data.attendancePlan} onOpen={setPerson} />
        </Tabs.Panel>
      </Tabs>
      {person && (
        <PersonDialog
          plan={data.attendancePlan}
          person={person}
          onClose={() => setPerson(undefined)}
        />
      )}
    </Page>
  );
}

/** Anyone on the guest list, even with no scan at all. */
function People({ onOpen }: TabProps): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const [query] = useDebouncedValue(typed.trim(), 200);
  const { data, error } = useRead(FindAttendeeDocument, query ? { query } : null);
  const found = data?.searchTickets.items;
  return (
    <Stack align="start" gap="xs">
      <SearchInput
        w="100%"
        maw={420}
        prompt={t('attendance.find')}
        value={typed}
        onType={setTyped}
      />
      <ErrorAlert error={error} />
      {found?.length === 0 && <Text>{t('attendance.nobody')}</Text>}
      {found?.map((ticket) => (
        <Button
          key={ticket.id}
          variant="subtle"
          maw="100%"
          onClick={() => onOpen({ ticketId: ticket.id, name: ticket.name })}
        >
          {[ticket.name || t('desk.nameless'), ticket.company].filter(Boolean).join(' · ')}
        </Button>
      ))}
      <Text fw={650} mt="lg">
        {t('attendance.wholeEvent')}
      </Text>
      <CertificateButtons courseId={0}>
        <ExportMenu table="attendance" label={t('attendance.exportAll')} />
      </CertificateButtons>
    </Stack>
  );
}
