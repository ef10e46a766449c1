import {
  Badge,
  Button,
  Combobox,
  Group,
  Kbd,
  ScrollArea,
  Text,
  TextInput,
  useCombobox,
} from '@mantine/core';
import { useDebouncedValue, useHotkeys } from '@mantine/hooks';
import { Search } from 'lucide-react';
import {
  useEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { useTranslation } from 'react-i18next';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import type { DeskTicket } from '#shared/desk.ts';
import { LIMITS } from '#shared/limits.ts';
import { explain } from '#shared/texts/index.ts';
import type { Desk } from './desk.ts';

/** Longer than the gap between a scanner's keys, so that a scan starts no search. */
const SETTLE_MS = 35;

interface Found {
  query: string;
  tickets: DeskTicket[];
  error?: unknown;
}

export function TicketSearch({
  desk,
  onPick,
  onOpen,
}: {
  desk: Desk;
  onPick: (ticketId: string) => void;
  onOpen: (ticketId: string) => void;
}): ReactNode {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [query] = useDebouncedValue(text.trim(), SETTLE_MS);
  const [found, setFound] = useState<Found | null>(null);
  const combobox = useCombobox({ onDropdownClose: () => combobox.resetSelectedOption() });
  useHotkeys([['F2', () => input.current?.focus()]], []);
  useEffect(() => input.current?.focus(), []);

  useEffect(() => {
    if (query.length < LIMITS.searchMin) return undefined;
    let wanted = true;
    desk.search(query).then(
      (tickets) => wanted && setFound({ query, tickets }),
      (error: unknown) => wanted && setFound({ query, tickets: [], error }),
    );
    return () => void (wanted = false);
  }, [desk, query]);

  function type(value: string): void {
    setText(value);
    if (value.trim().length < LIMITS.searchMin) setFound(null);
    combobox.resetSelectedOption();
    combobox.openDropdown();
  }

  function pick(id: string, action = onPick): void {
    action(id);
    type('');
  }

  /** Before the list hears of it, since to the list every Enter is a check-in. */
  function openOnShiftEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !event.shiftKey) return;
    event.stopPropagation();
    const ticket = found?.tickets[Math.max(0, combobox.getSelectedOptionIndex())];
    if (ticket) pick(ticket.id, onOpen);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') type('');
    // The first Enter only points at the best match, so that nobody is checked in unseen.
    if (event.key === 'Enter' && combobox.getSelectedOptionIndex() < 0)
      setTimeout(combobox.selectFirstOption);
  }

  return (
    <Combobox store={combobox} onOptionSubmit={(id) => pick(id)} shadow="md" withinPortal={false}>
      <Combobox.Target withExpandedAttribute>
        <TextInput
          ref={input}
          size="lg"
          aria-label={t('desk.search.label')}
          placeholder={t('desk.search.placeholder')}
          leftSection={<Search size={22} />}
          rightSection={<Kbd visibleFrom="sm">{t('desk.search.key')}</Kbd>}
          maxLength={LIMITS.search}
          value={text}
          onChange={(event) => type(event.currentTarget.value)}
          onKeyDownCapture={openOnShiftEnter}
          onKeyDown={onKeyDown}
          onFocus={() => combobox.openDropdown()}
          onBlur={() => combobox.closeDropdown()}
        />
      </Combobox.Target>
      <Combobox.Dropdown hidden={found === null}>
        <ScrollArea.Autosize mah="min(440px, 55dvh)" type="auto">
          <Combobox.Options aria-label={t('desk.search.label')}>
            {found?.tickets.map((ticket) => (
              <Combobox.Option key={ticket.id} value={ticket.id}>
                <Match ticket={ticket} onOpen={() => pick(ticket.id, onOpen)} />
              </Combobox.Option>
            ))}
          </Combobox.Options>
        </ScrollArea.Autosize>
        <Combobox.Footer>
          <Text size="sm" c="dimmed">
            {found?.error
              ? explain(t, refusalOf(found.error))
              : t(found?.tickets.length ? 'desk.search.howTo' : 'desk.search.nobody', {
                  query: found?.query,
                })}
          </Text>
        </Combobox.Footer>
      </Combobox.Dropdown>
    </Combobox>
  );
}

function Match({ ticket, onOpen }: { ticket: DeskTicket; onOpen: () => void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Group justify="space-between" wrap="nowrap">
      <div style={{ minWidth: 0, flex: 1 }}>
        <Text fw={600} truncate>
          {ticket.name || t('desk.nameless')}
        </Text>
        <Text size="sm" truncate>
          {[ticket.ticketType, ticket.company, ticket.email].filter(Boolean).join(' · ')}
        </Text>
      </div>
      {(ticket.checkedIn || ticket.status !== 'valid') && (
        <Badge
          flex="none"
          color={ticket.checkedIn ? 'gray.7' : ticket.status === 'pending' ? 'orange.4' : 'red.9'}
        >
          {ticket.checkedIn ? t('desk.search.checkedIn') : t(`guestList.status.${ticket.status}`)}
        </Badge>
      )}
      {/* An option cannot hold a button, so the keyboard's way here is Shift+Enter. */}
      <Button
        component="span"
        aria-hidden
        variant="default"
        size="xs"
        flex="none"
        onClick={(event: MouseEvent) => {
          event.stopPropagation();
          onOpen();
        }}
      >
        {t('desk.file.open')}
      </Button>
    </Group>
  );
}
