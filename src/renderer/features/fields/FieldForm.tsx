import { Checkbox, Group, NativeSelect, SimpleGrid, TagsInput, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { FIELD_SWITCHES, FIELD_TYPES, fieldInput, type Field } from '#shared/fields.ts';
import { SaveFieldDocument } from './operations.generated.ts';

interface Props {
  /** With no key, for a new one. */
  field: Field;
  isSetUp: boolean;
  ticketTypes: { id: number; name: string }[];
  onClose: () => void;
}

export function FieldForm({ field, isSetUp, ticketTypes, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm(field, fieldInput);
  const { type, ticketTypeIds } = form.values;
  return (
    <FormDialog
      title={field.key ? t('fields.editOne', { name: field.key }) : t('fields.add')}
      verb={t('app.save')}
      form={form}
      onSubmit={() => write(SaveFieldDocument, { ...form.edit(), isNew: !isSetUp })}
      onClose={onClose}
    >
      {!field.key && (
        <TextInput
          label={t('field.key')}
          description={t('fields.keyHint')}
          data-autofocus
          {...form.getInputProps('key')}
        />
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        {(['english', 'italian'] as const).map((language) => (
          <TextInput
            key={language}
            label={t(`fields.${language}`)}
            placeholder={form.values.key}
            {...form.getInputProps(language)}
          />
        ))}
      </SimpleGrid>
      <NativeSelect
        label={t('field.type')}
        description={t(`fields.typeHint.${type}`, '')}
        data={FIELD_TYPES.map((value) => ({ value, label: t(`fields.type.${value}`) }))}
        {...form.getInputProps('type')}
      />
      {type === 'choice' && (
        <TagsInput
          label={t('field.choices')}
          description={t('fields.choicesHint')}
          splitChars={[]}
          {...form.getInputProps('choices')}
        />
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="xs">
        {FIELD_SWITCHES.map((name) => (
          <Checkbox
            key={name}
            label={t(`field.${name}`)}
            {...form.getInputProps(name, { type: 'checkbox' })}
          />
        ))}
        <Checkbox
          label={t('fields.everyType')}
          disabled={ticketTypes.length === 0}
          checked={ticketTypeIds === null}
          onChange={({ target }) => form.setFieldValue('ticketTypeIds', target.checked ? null : [])}
        />
      </SimpleGrid>
      {ticketTypeIds && (
        <Checkbox.Group
          label={t('fields.types')}
          error={form.errors.ticketTypeIds}
          value={ticketTypeIds.map(String)}
          onChange={(ids) => form.setFieldValue('ticketTypeIds', ids.map(Number))}
        >
          <Group my="xs">
            {ticketTypes.map(({ id, name }) => (
              <Checkbox key={id} value={String(id)} label={name} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
    </FormDialog>
  );
}
