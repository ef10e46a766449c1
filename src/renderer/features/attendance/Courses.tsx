import { Button, Chip, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Standing } from '#renderer/domain/AwardCard.tsx';
import { ExportMenu } from '#renderer/domain/ExportMenu.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { ATTENDANCE_FILTERS, type AttendanceFilter } from '#shared/attendance/course.ts';
import { asHours } from '#shared/attendance/hours.ts';
import { can } from '#shared/roles.ts';
import { SECOND } from '#shared/time.ts';
import { CertificateButtons } from './CertificateButtons.tsx';
import { CourseForm } from './CourseForm.tsx';
import { CourseRegisterDocument, RemoveCourseDocument } from './operations.generated.ts';
import { PeopleTable } from './PeopleTable.tsx';
import type { Course, TabProps } from './plan.ts';

export function Courses({ plan, onOpen }: TabProps): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const isAdmin = can(useViewer().roles, 'organise');
  const [chosenId, choose] = useState<number>();
  const [editing, setEditing] = useState<'new' | 'chosen'>();
  const course = plan.courses.find(({ id }) => id === chosenId) ?? plan.courses[0];
  return (
    <Stack>
      {!course && <Text>{t('attendance.noCourses')}</Text>}
      <Group align="end" gap="xs">
        {course && (
          <NativeSelect
            flex="1 1 240px"
            label={t('attendance.course')}
            data={plan.courses.map(({ id, name }) => ({ value: String(id), label: name }))}
            value={course.id}
            onChange={({ currentTarget }) => choose(Number(currentTarget.value))}
          />
        )}
        {course && isAdmin && (
          <>
            <Button variant="default" onClick={() => setEditing('chosen')}>
              {t('attendance.edit')}
            </Button>
            <ConfirmButton
              destructive
              label={t('attendance.remove')}
              question={t('attendance.removeQuestion', { name: course.name })}
              text={t('attendance.removeText')}
              onConfirm={() => write(RemoveCourseDocument, { id: course.id })}
            />
          </>
        )}
        {isAdmin && <Button onClick={() => setEditing('new')}>{t('attendance.add')}</Button>}
      </Group>
      {course && <Register key={course.id} course={course} onOpen={onOpen} />}
      {editing && (
        <CourseForm
          plan={plan}
          course={editing === 'new' ? undefined : course}
          onSaved={choose}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Stack>
  );
}

function Register({ course, onOpen }: { course: Course } & Pick<TabProps, 'onOpen'>): ReactNode {
  const { t, i18n } = useTranslation();
  const [filter, setFilter] = useState<AttendanceFilter>('all');
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed, 300);
  const variables = { courseId: course.id, filter, search };
  const { data, ...read } = useRead(CourseRegisterDocument, variables, {
    paged: true,
    keepsLast: true,
    poll: 30 * SECOND,
  });
  if (!data) return <Waiting {...read} />;
  const page = data.courseRegister;
  const counts = {
    all: page.came,
    short: page.short,
    'missing-exit': page.missingExit,
    qualified: page.qualified,
  };
  return (
    <>
      <ErrorAlert error={read.error} />
      <CertificateButtons courseId={course.id}>
        <ExportMenu
          table="register"
          label={t('attendance.export')}
          params={{ course: String(course.id), filter, search }}
        />
      </CertificateButtons>
      <Group gap="xs">
        {ATTENDANCE_FILTERS.map((name) => (
          <Chip
            key={name}
            type="radio"
            name="filter"
            checked={name === filter}
            onChange={() => setFilter(name)}
          >
            {`${t(`attendance.filter.${name}`)}: ${counts[name].toLocaleString(i18n.language)}`}
          </Chip>
        ))}
        <SearchInput
          flex="1 1 180px"
          prompt={t('attendance.find')}
          value={typed}
          onType={setTyped}
        />
      </Group>
      <PeopleTable
        {...{ page, onOpen }}
        more={read.more}
        head={[
          t('attendance.hours'),
          t('attendance.standingHead'),
          t('attendance.credits'),
          t('attendance.whereNow'),
        ]}
        cells={({ hours, whereNow }) => [
          `${asHours(hours.minutesSoFar)} / ${asHours(hours.needed)}`,
          <Standing key="standing" hours={hours} />,
          hours.credits.toLocaleString(i18n.language),
          whereNow,
        ]}
      />
    </>
  );
}
