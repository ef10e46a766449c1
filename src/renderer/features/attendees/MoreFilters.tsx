import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EditionFieldsDocument } from '#renderer/domain/fields/operations.generated.ts';
import { formatDay } from '#renderer/domain/fields/wording.ts';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import type { AttendeeFilter } from '#shared/attendees.ts';
import { labelOf } from '#shared/fields.ts';
import { LIMITS } from '#shared/limits.ts';
import { FilterPlacesDocument } from './operations.generated.ts';

export const TYPING_PAUSE_MS = 200;

interface Props {
  filter: AttendeeFilter;
  onChange: (change: AttendeeFilter) => void;
}

/** Those that depend on the edition: its days, places and fields. */
export function MoreFilters({ filter, onChange }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const edition = useRead(EditionFieldsDocument, {}, { steady: true }).data;
  const places = useRead(FilterPlacesDocument, {}).data?.attendancePlan.places ?? [];
  const type = useDebouncedCallback(
    (value: string) => onChange({ value: value || undefined }),
    TYPING_PAUSE_MS,
  );
  const fields = edition?.fieldUses.map(({ field }) => field) ?? [];
  const field = fields.find(({ key }) => key === filter.field);
  const choices =
    field?.type === 'yes-no'
      ? (['yes', 'no'] as const).map((value) => ({ value, label: t(`attendees.${value}`) }))
      : field?.type === 'choice' && field.choices.map((value) => ({ value, label: value }));

  const select = (
    name: 'day' | 'checkpointId' | 'field' | 'value',
    options: { value: string; label: string }[],
    change: (value?: string) => AttendeeFilter,
  ): ReactNode =>
    options.length > 0 && (
      <NativeSelect
        label={t(`attendees.filter.${name}`)}
        data={[{ value: '', label: t('attendees.filter.any') }, ...options]}
        value={String(filter[name] ?? '')}
        onChange={({ currentTarget }) => onChange(change(currentTarget.value || undefined))}
      />
    );
  return (
    <>
      {select(
        'day',
        edition?.deskSetup.days.map((value) => ({
          value,
          label: formatDay(value, i18n.language),
        })) ?? [],
        (day) => ({ day }),
      )}
      {select(
        'checkpointId',
        places.map(({ id, name }) => ({ value: String(id), label: name })),
        (id) => ({ checkpointId: Number(id) || undefined }),
      )}
      {select(
        'field',
        fields.map((one) => ({ value: one.key, label: labelOf(one, i18n.language) })),
        (key) => ({ field: key, value: undefined, unfilled: undefined }),
      )}
      {field &&
        !filter.unfilled &&
        (choices ? (
          select('value', choices, (value) => ({ value }))
        ) : (
          <TextInput
            key={field.key}
            label={t('attendees.filter.value')}
            maxLength={LIMITS.search}
            onChange={({ currentTarget }) => type(currentTarget.value)}
          />
        ))}
      {field && (
        <Checkbox
          mt="auto"
          mb={8}
          label={t('attendees.filter.unfilled')}
          checked={filter.unfilled ?? false}
          onChange={({ currentTarget }) =>
            onChange({ unfilled: currentTarget.checked || undefined, value: undefined })
          }
        />
      )}
    </>
  );
}
