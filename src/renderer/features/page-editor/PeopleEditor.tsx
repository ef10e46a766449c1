import {
  Button,
  Group,
  Loader,
  Modal,
  SimpleGrid,
  Stack,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Search, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { PersonAvatar } from '#renderer/domain/PersonAvatar.tsx';
import { PictureField } from '#renderer/domain/PictureField.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { RowButtons } from '#renderer/ui/RowButtons.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { identityOf, NO_DETAILS, pagePersonInput, toStore } from '#shared/pages.ts';
import {
  PeopleForPageDocument,
  type EditedPersonFragment as Person,
} from './operations.generated.ts';

const NOBODY: Person = { ...NO_DETAILS, accountId: null, speakerId: null, hidden: false };

interface ListProps {
  people: Person[];
  onChange: (people: Person[]) => void;
}

function Line({ person, children }: { person: Person; children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const source = (person.accountId && 'account') || (person.speakerId && 'speaker') || 'custom';
  const about = [t(`office.people.${source}`), person.role, person.company];
  return (
    <Group gap="sm">
      <PersonAvatar name={person.name} src={person.photo || null} />
      <div style={{ flex: '1 1 140px', minWidth: 0, overflowWrap: 'anywhere' }}>
        <Text fw={600}>{person.hidden ? t('office.people.hidden') : person.name}</Text>
        <Text size="sm" c="dimmed" lineClamp={2}>
          {person.hidden ? t('office.people.hiddenText') : about.filter(Boolean).join(' · ')}
        </Text>
      </div>
      {children}
    </Group>
  );
}

function Finder({ people, onChange, onClose }: ListProps & { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const [query] = useDebouncedValue(typed, 200);
  const { data, error } = useRead(PeopleForPageDocument, { query }, { keepsLast: true });
  const found = data?.peopleForPage;
  const onPage = new Set(people.map(identityOf));
  return (
    <Modal
      opened
      size="lg"
      title={t('office.people.find')}
      styles={{ title: { fontWeight: 700 } }}
      onClose={onClose}
    >
      <Stack gap="sm">
        <SearchInput
          label={t('office.people.search')}
          description={t('office.people.searchHint')}
          data-autofocus
          value={typed}
          onType={setTyped}
        />
        <ErrorAlert error={error} />
        {!found && !error && <Loader mx="auto" aria-label={t('app.loading')} />}
        {found?.length === 0 && <Text c="dimmed">{t('office.people.nobody')}</Text>}
        {found?.map((person) => (
          <Line key={identityOf(person)} person={person}>
            {onPage.has(identityOf(person)) ? (
              <Text size="sm" c="dimmed">
                {t('office.people.added')}
              </Text>
            ) : (
              <Button
                size="xs"
                variant="light"
                aria-label={t('office.people.addOne', { name: person.name })}
                onClick={() => onChange([...people, person])}
              >
                {t('office.people.add')}
              </Button>
            )}
          </Line>
        ))}
      </Stack>
    </Modal>
  );
}

function PersonDialog(props: {
  person: Person;
  onSave: (person: Person) => void;
  onClose: () => void;
}): ReactNode {
  const { person, onSave, onClose } = props;
  const { t } = useTranslation();
  const form = useCheckedForm(person, pagePersonInput, { toInput: toStore });
  return (
    <FormDialog
      title={person.name || t('office.people.describe')}
      verb={t('office.done')}
      form={form}
      onSubmit={() => onSave(form.values)}
      onClose={onClose}
    >
      {person.speakerId ? (
        <Text size="sm">{t('office.people.speakerText')}</Text>
      ) : (
        <>
          <TextInput label={t('field.name')} data-autofocus {...form.getInputProps('name')} />
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <TextInput label={t('field.role')} {...form.getInputProps('role')} />
            <TextInput label={t('field.company')} {...form.getInputProps('company')} />
          </SimpleGrid>
          <Textarea label={t('field.biography')} rows={4} {...form.getInputProps('biography')} />
        </>
      )}
      <PictureField label={t('field.photo')} shape="portrait" {...form.getInputProps('photo')} />
    </FormDialog>
  );
}

export function PeopleEditor({ people, onChange }: ListProps): ReactNode {
  const { t } = useTranslation();
  /** The finder, or the place of the person being described. */
  const [open, setOpen] = useState<'finder' | number>();
  const close = (): void => setOpen(undefined);
  return (
    <Panel title={t('field.people')} hint={t('office.people.hint')}>
      <Stack gap="sm">
        {people.map((person, at) => (
          <Line key={identityOf(person) ?? at} person={person}>
            <RowButtons
              name={person.name || t('office.people.hidden')}
              items={people}
              at={at}
              onChange={onChange}
              onEdit={person.accountId ? undefined : () => setOpen(at)}
            />
          </Line>
        ))}
        <Group gap="xs">
          <Button
            variant="default"
            leftSection={<Search size={16} />}
            onClick={() => setOpen('finder')}
          >
            {t('office.people.find')}
          </Button>
          <Button
            variant="default"
            leftSection={<UserPlus size={16} />}
            onClick={() => setOpen(people.length)}
          >
            {t('office.people.describe')}
          </Button>
        </Group>
      </Stack>
      {open === 'finder' && <Finder people={people} onChange={onChange} onClose={close} />}
      {typeof open === 'number' && (
        <PersonDialog
          person={people[open] ?? NOBODY}
          onSave={(person) => onChange(people.toSpliced(open, 1, person))}
          onClose={close}
        />
      )}
    </Panel>
  );
}
