import { ActionIcon, Alert, Button, Group, NumberInput, SimpleGrid } from '@mantine/core';
import { Stack, Switch, Text, TextInput, type NumberInputProps } from '@mantine/core';
import { Info, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TabbedForm } from '#renderer/domain/TabbedForm.tsx';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useCheckedForm, type CheckedForm } from '#renderer/ui/form/use-form.ts';
import { MEETING_LIMITS, meetingSetupInput, type MeetingPeriod } from '#shared/meetings.ts';
import { DAY, dayOf } from '#shared/time.ts';
import { type MeetingSetupQuery, SaveMeetingSetupDocument } from './operations.generated.ts';

type Setup = MeetingSetupQuery['meetingSetup'];

interface Values extends Pick<Setup, 'slotMinutes' | 'mostOpen' | 'answerHours' | 'allowsFree'> {
  periods: MeetingPeriod[];
  areas: { id?: number | null; name: string; tables: number }[];
}

interface WholeProps extends Omit<NumberInputProps, 'value' | 'onChange'> {
  value: number;
  onChange: (value: number) => void;
}

function Whole({ value, onChange, ...input }: WholeProps): ReactNode {
  return (
    <NumberInput
      allowDecimal={false}
      allowNegative={false}
      hideControls
      value={value || ''}
      onChange={(typed) => onChange(Number(typed))}
      {...input}
    />
  );
}

interface RowsProps<Item> {
  name: 'periods' | 'areas';
  items: Item[];
  onChange: (items: Item[]) => void;
  next: () => Item;
  children: (item: Item, edit: (changes: Partial<Item>) => void, path: string) => ReactNode;
}

function Rows<Item>({ name, items, onChange, next, children }: RowsProps<Item>): ReactNode {
  const { t } = useTranslation();
  return (
    <Stack gap="sm" align="start">
      {items.length === 0 && <Text c="dimmed">{t(`meetings.setup.${name}.none`)}</Text>}
      {items.map((item, at) => (
        <Group key={at} gap="xs" align="start">
          {children(
            item,
            (changes) => onChange(items.with(at, { ...item, ...changes })),
            `${name}.${at}`,
          )}
          <ActionIcon
            variant="default"
            size="input-sm"
            mt={25}
            aria-label={t(`meetings.setup.${name}.remove`, { number: at + 1 })}
            onClick={() => onChange(items.toSpliced(at, 1))}
          >
            <Trash2 size={16} />
          </ActionIcon>
        </Group>
      ))}
      <Button
        variant="default"
        leftSection={<Plus size={16} aria-hidden />}
        disabled={items.length >= MEETING_LIMITS[name]}
        onClick={() => onChange([...items, next()])}
      >
        {t(`meetings.setup.${name}.add`)}
      </Button>
    </Stack>
  );
}

const PERIOD_FIELDS = [
  ['day', 'date', { base: '100%', xs: 170 }],
  ['opensAt', 'time', 132],
  ['closesAt', 'time', 132],
] as const;

function Hours({ form }: { form: CheckedForm<Values> }): ReactNode {
  const { t } = useTranslation();
  const { startsOn, timezone } = useSite();
  const { periods, slotMinutes } = form.values;
  function next(): MeetingPeriod {
    const last = periods.at(-1);
    if (last?.day) return { ...last, day: dayOf(Date.parse(last.day) + DAY, 'UTC') };
    return { day: startsOn ?? dayOf(Date.now(), timezone), opensAt: '09:00', closesAt: '17:00' };
  }
  return (
    <Stack>
      <Whole
        maw={240}
        label={t('field.slotMinutes')}
        description={t('meetings.range', MEETING_LIMITS.minutes)}
        value={slotMinutes}
        error={form.errors.slotMinutes}
        onChange={(value) => form.setValues({ slotMinutes: value })}
      />
      <Rows
        name="periods"
        items={periods}
        next={next}
        onChange={(all) => form.setValues({ periods: all })}
      >
        {(period, edit, path) =>
          PERIOD_FIELDS.map(([name, type, width]) => (
            <TextInput
              key={name}
              type={type}
              w={width}
              max={type === 'date' ? '9999-12-31' : undefined}
              label={t(`meetings.setup.periods.${name}`)}
              value={period[name]}
              error={form.errors[`${path}.${name}`]}
              onChange={({ currentTarget }) => edit({ [name]: currentTarget.value })}
            />
          ))
        }
      </Rows>
    </Stack>
  );
}

function Areas({ form }: { form: CheckedForm<Values> }): ReactNode {
  const { t } = useTranslation();
  return (
    <Rows
      name="areas"
      items={form.values.areas}
      next={() => ({ name: '', tables: 10 })}
      onChange={(areas) => form.setValues({ areas })}
    >
      {(area, edit, path) => (
        <>
          <TextInput
            w={{ base: 180, sm: 320 }}
            label={t('field.areaId')}
            value={area.name}
            error={form.errors[`${path}.name`]}
            onChange={({ currentTarget }) => edit({ name: currentTarget.value })}
          />
          <Whole
            w={84}
            label={t('field.tables')}
            {...MEETING_LIMITS.tables}
            value={area.tables}
            error={form.errors[`${path}.tables`]}
            onChange={(tables) => edit({ tables })}
          />
        </>
      )}
    </Rows>
  );
}

function Rules({ form }: { form: CheckedForm<Values> }): ReactNode {
  const { t } = useTranslation();
  return (
    <Stack>
      <SimpleGrid cols={{ base: 1, sm: 2 }} maw={640}>
        {(['mostOpen', 'answerHours'] as const).map((name) => (
          <Whole
            key={name}
            label={t(`field.${name}`)}
            description={t('meetings.range', MEETING_LIMITS[name])}
            value={form.values[name]}
            error={form.errors[name]}
            onChange={(value) => form.setValues({ [name]: value })}
          />
        ))}
      </SimpleGrid>
      <Switch
        label={t('meetings.setup.allowsFree')}
        description={t('meetings.setup.allowsFreeHint')}
        {...form.getInputProps('allowsFree', { type: 'checkbox' })}
      />
    </Stack>
  );
}

interface Props {
  setup: Setup;
}

export function SetupForm({ setup }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [moved, setMoved] = useState(0);
  const form = useCheckedForm<Values>(meetingSetupInput.parse(setup), meetingSetupInput);
  async function save(): Promise<void> {
    const variables = { version: setup.version, input: form.values };
    setMoved((await write(SaveMeetingSetupDocument, variables)).saveMeetingSetup);
  }
  return (
    <TabbedForm
      form={form}
      onSubmit={save}
      tabs={[
        { label: t('field.periods'), content: <Hours form={form} /> },
        { label: t('field.areas'), content: <Areas form={form} /> },
        { label: t('meetings.setup.rules'), content: <Rules form={form} /> },
      ]}
    >
      {moved > 0 && <Alert icon={<Info />}>{t('meetings.setup.moved', { count: moved })}</Alert>}
    </TabbedForm>
  );
}
