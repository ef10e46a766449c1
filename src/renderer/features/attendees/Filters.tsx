import { Button, Group, NativeSelect, SimpleGrid, Stack } from '@mantine/core';
import { useDebouncedCallback, useDisclosure } from '@mantine/hooks';
import { ListFilter } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { ATTENDEE_FLAGS, ATTENDEE_ORDERS, type AttendeeFilter } from '#shared/attendees.ts';
import { TICKET_STATUSES } from '#shared/roster.ts';
import { MoreFilters, TYPING_PAUSE_MS } from './MoreFilters.tsx';
import type { TicketTypes, View } from './use-attendees.ts';

interface Props {
  view: View;
  ticketTypes: TicketTypes;
  onChange: (view: View) => void;
}

export function Filters({ view, ticketTypes, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const { filter } = view;
  const [typed, setTyped] = useState('');
  const [opened, { toggle }] = useDisclosure();
  const set = (change: AttendeeFilter): void =>
    onChange({ ...view, filter: { ...filter, ...change }, page: 1 });
  const find = useDebouncedCallback(
    (search: string) => set({ search: search || undefined }),
    TYPING_PAUSE_MS,
  );
  const isFiltered = Object.values(filter).some((value) => value !== undefined);
  const any = { value: '', label: t('attendees.filter.any') };

  function clear(): void {
    find.cancel();
    setTyped('');
    onChange({ ...view, filter: {}, page: 1 });
  }

  return (
    <Stack gap="xs">
      <Group gap="xs">
        <SearchInput
          flex="1 1 180px"
          prompt={t('attendees.search')}
          value={typed}
          onType={(value) => {
            setTyped(value);
            find(value);
          }}
        />
        <Button
          hiddenFrom="sm"
          variant="default"
          leftSection={<ListFilter size={16} />}
          aria-expanded={opened}
          onClick={toggle}
        >
          {t('attendees.filter.title')}
        </Button>
        {isFiltered && (
          <Button variant="subtle" onClick={clear}>
            {t('attendees.filter.clear')}
          </Button>
        )}
      </Group>
      <SimpleGrid
        cols={{ base: 2, sm: 4, lg: 7 }}
        spacing="xs"
        visibleFrom={opened ? undefined : 'sm'}
      >
        <NativeSelect
          label={t('field.ticketTypeId')}
          data={[any, ...ticketTypes.map(({ id, name }) => ({ value: String(id), label: name }))]}
          value={String(filter.ticketTypeId ?? '')}
          onChange={({ currentTarget }) =>
            set({ ticketTypeId: Number(currentTarget.value) || undefined })
          }
        />
        <NativeSelect
          label={t('field.status')}
          data={[
            any,
            ...TICKET_STATUSES.map((value) => ({ value, label: t(`guestList.status.${value}`) })),
          ]}
          value={filter.status ?? ''}
          onChange={({ currentTarget }) =>
            set({ status: TICKET_STATUSES.find((status) => status === currentTarget.value) })
          }
        />
        {ATTENDEE_FLAGS.map((flag) => (
          <NativeSelect
            key={flag}
            label={t(`attendees.filter.${flag}`)}
            data={[
              any,
              { value: 'true', label: t('attendees.yes') },
              { value: 'false', label: t('attendees.no') },
            ]}
            value={String(filter[flag] ?? '')}
            onChange={({ currentTarget: { value } }) =>
              set({ [flag]: value ? value === 'true' : undefined })
            }
          />
        ))}
        <MoreFilters filter={filter} onChange={set} />
        <NativeSelect
          label={t('attendees.order.label')}
          data={ATTENDEE_ORDERS.map((value) => ({ value, label: t(`attendees.order.${value}`) }))}
          value={view.order}
          onChange={({ currentTarget }) =>
            onChange({
              filter,
              order: ATTENDEE_ORDERS[currentTarget.selectedIndex] ?? 'name',
              page: 1,
            })
          }
        />
      </SimpleGrid>
    </Stack>
  );
}
