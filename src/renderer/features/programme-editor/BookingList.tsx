import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportMenu } from '#renderer/domain/ExportMenu.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { LIMITS } from '#shared/limits.ts';
import {
  AddTalkBookingDocument,
  BookingCandidatesDocument,
  RemoveTalkBookingDocument,
  type WorkshopListQuery,
} from './operations.generated.ts';

export type List = WorkshopListQuery['workshopList'];

interface Props {
  talkId: number;
  places: number;
  people: List['people'];
}

const TYPING_PAUSE_MS = 200;
const CANDIDATES = 5;

function Line({
  name,
  email,
  children,
}: {
  name: string;
  email: string | null;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Group component="li" gap="xs" wrap="nowrap">
      <div style={{ flex: 1, minWidth: 0 }}>
        <Text size="sm" fw={600} truncate>
          {name || t('app.unnamed')}
        </Text>
        <Text size="xs" c="dimmed" truncate>
          {email}
        </Text>
      </div>
      {children}
    </Group>
  );
}

function Adding({ talkId, people }: Omit<Props, 'places'>): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [typed, setTyped] = useState('');
  const [query] = useDebouncedValue(typed.trim(), TYPING_PAUSE_MS);
  const { data, error } = useRead(
    BookingCandidatesDocument,
    query.length >= LIMITS.searchMin ? { query } : null,
  );
  const add = useAction(async (ticketId: string) => {
    await write(AddTalkBookingDocument, { talkId, ticketId });
    setTyped('');
  }, 'in-place');
  const found = data?.searchTickets.items
    .filter(
      ({ id, status }) => status !== 'cancelled' && !people.some((one) => one.ticketId === id),
    )
    .slice(0, CANDIDATES);
  return (
    <>
      <SearchInput prompt={t('workshops.office.search')} value={typed} onType={setTyped} />
      <ErrorAlert error={add.error ?? error} />
      {typed !== '' &&
        found &&
        (found.length === 0 ? (
          <Text size="sm" c="dimmed">
            {t('workshops.office.noMatch')}
          </Text>
        ) : (
          <Stack component="ul" gap="xs" p={0} m={0}>
            {found.map(({ id, name, email }) => (
              <Line key={id} name={name} email={email}>
                <Button
                  size="xs"
                  aria-label={t('workshops.office.addOne', { name })}
                  onClick={() => add.run(id)}
                >
                  {t('workshops.office.add')}
                </Button>
              </Line>
            ))}
          </Stack>
        ))}
    </>
  );
}

export function BookingList({ talkId, places, people }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const booked = people.filter(({ state }) => state === 'booked').length;
  return (
    <Panel title={t('workshops.office.list', { booked, places, waiting: people.length - booked })}>
      <Stack gap="sm">
        {people.length === 0 && <Text c="dimmed">{t('workshops.office.nobody')}</Text>}
        <Stack component="ul" gap="xs" p={0} m={0}>
          {people.map(({ ticketId, name, email, state, arrived }) => (
            <Line key={ticketId} name={name} email={email}>
              <Badge variant={state === 'booked' ? 'light' : 'default'} flex="none">
                {arrived ? t('workshops.office.arrived') : t(`workshops.state.${state}`)}
              </Badge>
              <ConfirmButton
                destructive
                size="xs"
                flex="none"
                aria-label={t('workshops.office.removeOne', { name })}
                label={t('workshops.office.remove')}
                question={`${t('workshops.office.removeOne', { name })}?`}
                text={t('workshops.office.removeText')}
                onConfirm={() => write(RemoveTalkBookingDocument, { talkId, ticketId })}
              />
            </Line>
          ))}
        </Stack>
        <Adding talkId={talkId} people={people} />
        <Group>
          <ExportMenu
            table="bookings"
            label={t('workshops.office.export')}
            params={{ talkId: String(talkId) }}
          />
        </Group>
      </Stack>
    </Panel>
  );
}
