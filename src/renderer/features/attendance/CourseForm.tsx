import {
  ActionIcon,
  Button,
  Checkbox,
  Fieldset,
  Group,
  Input,
  NativeSelect,
  NumberInput,
  SimpleGrid,
  Stack,
  TextInput,
} from '@mantine/core';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EventTimeInput } from '#renderer/domain/EventTimeInput.tsx';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import {
  courseSchema,
  CREDIT_BASES,
  MISSING_EXIT_RULES,
  type CourseRules,
  type Period,
} from '#shared/attendance/course.ts';
import { joined } from '#shared/attendance/hours.ts';
import { SaveCourseDocument } from './operations.generated.ts';
import type { Course, Plan } from './plan.ts';

const UNTIMED = { from: 0, until: 0 };
const BLANK: CourseRules = {
  name: '',
  checkpointIds: [],
  periods: [UNTIMED],
  threshold: 90,
  graceMinutes: 0,
  credits: 0,
  creditsPer: 'course',
  missingExit: 'nothing',
};

interface Props {
  plan: Plan;
  course: Course | undefined;
  onSaved: (id: number) => void;
  onClose: () => void;
}

export function CourseForm({ plan, course, onSaved, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm(course ? courseSchema.parse(course) : BLANK, courseSchema);
  /** A time's input keeps what is typed in it, so the rows are drawn afresh when they move. */
  const [turn, setTurn] = useState(0);
  const { checkpointIds, periods } = form.values;
  const talks = plan.talks.filter(({ checkpointId }) => checkpointIds.includes(checkpointId));
  function setPeriods(next: Period[]): void {
    form.setFieldValue('periods', next);
    setTurn(turn + 1);
  }
  const save = async (): Promise<void> =>
    onSaved((await write(SaveCourseDocument, { id: course?.id, ...form.edit() })).saveCourse);
  const periodError = Object.entries(form.errors).find(([path]) => path.startsWith('periods'))?.[1];

  return (
    <FormDialog
      title={t(course ? 'attendance.edit' : 'attendance.add')}
      verb={t('app.save')}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <TextInput data-autofocus label={t('field.name')} {...form.getInputProps('name')} />
      <Checkbox.Group
        label={t('attendance.form.places')}
        error={form.errors.checkpointIds}
        value={checkpointIds.map(String)}
        onChange={(ids) => form.setFieldValue('checkpointIds', ids.map(Number))}
      >
        <Group mt={4}>
          {plan.places.map(({ id, name }) => (
            <Checkbox key={id} value={String(id)} label={name} />
          ))}
        </Group>
      </Checkbox.Group>
      <Fieldset legend={t('attendance.form.periods')}>
        <Stack gap="xs" key={turn}>
          {periods.map((period, at) => (
            <Group key={at} gap="xs" align="end">
              {(['from', 'until'] as const).map((end) => (
                <EventTimeInput
                  key={end}
                  flex="1 1 190px"
                  label={t(`attendance.form.${end}`)}
                  value={period[end]}
                  onChange={(time) => form.setFieldValue(`periods.${at}.${end}`, time ?? 0)}
                />
              ))}
              <ActionIcon
                variant="default"
                size={36}
                aria-label={t('attendance.form.removePeriod')}
                onClick={() => setPeriods(periods.toSpliced(at, 1))}
              >
                <Trash2 size={16} />
              </ActionIcon>
            </Group>
          ))}
          {periodError && <Input.Error>{periodError}</Input.Error>}
          <Group gap="xs">
            <Button variant="default" onClick={() => setPeriods([...periods, UNTIMED])}>
              {t('attendance.form.addPeriod')}
            </Button>
            {talks.length > 0 && (
              <Button variant="default" onClick={() => setPeriods(joined(talks))}>
                {t('attendance.form.fromTalks', { count: talks.length })}
              </Button>
            )}
          </Group>
        </Stack>
      </Fieldset>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NumberInput
          hideControls
          suffix="%"
          decimalScale={2}
          label={t('field.threshold')}
          {...form.getInputProps('threshold')}
        />
        <NumberInput
          hideControls
          allowDecimal={false}
          label={t('field.graceMinutes')}
          {...form.getInputProps('graceMinutes')}
        />
        <NumberInput
          hideControls
          decimalScale={2}
          allowedDecimalSeparators={['.', ',']}
          label={t('field.credits')}
          {...form.getInputProps('credits')}
        />
        <NativeSelect
          label={t('field.creditsPer')}
          data={CREDIT_BASES.map((value) => ({ value, label: t(`attendance.per.${value}`) }))}
          {...form.getInputProps('creditsPer')}
        />
      </SimpleGrid>
      <NativeSelect
        label={t('field.missingExit')}
        data={MISSING_EXIT_RULES.map((value) => ({
          value,
          label: t(`attendance.counts.${value}`),
        }))}
        {...form.getInputProps('missingExit')}
      />
    </FormDialog>
  );
}
