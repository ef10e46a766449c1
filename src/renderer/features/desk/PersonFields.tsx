import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DeskSetup } from '#shared/desk.ts';

export const NOBODY = { firstName: '', lastName: '', email: '', company: '', role: '' };
type Field = keyof typeof NOBODY;

interface Props {
  inputProps: (field: Field) => ComponentProps<typeof TextInput>;
}

export function PersonFields({ inputProps }: Props): ReactNode {
  const { t } = useTranslation();
  const input = (field: Field, more?: object): ReactNode => (
    <TextInput label={t(`field.${field}`)} autoComplete="off" {...inputProps(field)} {...more} />
  );
  return (
    <>
      <SimpleGrid cols={2}>
        {input('firstName', { 'data-autofocus': true })}
        {input('lastName')}
      </SimpleGrid>
      {input('email', { type: 'email' })}
      <SimpleGrid cols={2}>
        {input('company')}
        {input('role')}
      </SimpleGrid>
    </>
  );
}

interface TypeProps {
  types: DeskSetup['ticketTypes'];
  value?: number | null;
  onChange: (typeId: number | null) => void;
}

export function TicketTypeField({ types, value, onChange }: TypeProps): ReactNode {
  const { t } = useTranslation();
  if (types.length === 0) return null;
  return (
    <NativeSelect
      label={t('field.ticketTypeId')}
      data={[
        { value: '', label: t('desk.file.noType') },
        ...types.map(({ id, name }) => ({ value: String(id), label: name })),
      ]}
      value={String(value ?? '')}
      onChange={({ currentTarget }) => onChange(Number(currentTarget.value) || null)}
    />
  );
}
