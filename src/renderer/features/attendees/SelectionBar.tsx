import { Button, Group, Menu, Text } from '@mantine/core';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BULK_ACTIONS, type BulkAction } from '#shared/attendees.ts';
import type { Attendee, AttendeePage } from './use-attendees.ts';
import type { Selection } from './use-selection.ts';

interface Props {
  list: AttendeePage;
  /** The list's count is that of the filters that are set. */
  isCurrent: boolean;
  selection: Selection;
  /** Shown beside the actions, once something is selected. */
  children: ReactNode;
  onAction: (action: BulkAction, count: number) => void;
  onMerge: (pair: [Attendee, Attendee]) => void;
}

export function SelectionBar({
  list,
  isCurrent,
  selection,
  onAction,
  onMerge,
  children,
}: Props): ReactNode {
  const { t } = useTranslation();
  const { matching, all, ticketTypes } = list;
  const { isAll, picked } = selection;
  const count = isAll ? matching - picked.length : picked.length;
  const pair = isAll ? list.attendees.filter((attendee) => selection.has(attendee)) : picked;
  const [first, second] = pair;
  const canMerge = count === 2 && pair.every(({ status }) => status !== 'cancelled');
  const shown =
    matching === all
      ? t('attendees.count', { count: all })
      : t('attendees.matching', { matching, all });
  return (
    <Group gap="xs" mih={36}>
      <Text component="output" size="sm" fw={600}>
        {count > 0 ? t('attendees.selected', { count }) : shown}
      </Text>
      {count < matching && (
        <Button
          variant="subtle"
          size="compact-sm"
          disabled={!isCurrent}
          onClick={selection.selectAll}
        >
          {t('attendees.selectAll', { matching })}
        </Button>
      )}
      {count > 0 && (
        <>
          <Button variant="subtle" size="compact-sm" onClick={selection.clear}>
            {t('attendees.selectNone')}
          </Button>
          <Group gap="xs" ms="auto">
            {canMerge && first && second && (
              <Button variant="default" onClick={() => onMerge([first, second])}>
                {t('attendees.merge.title')}
              </Button>
            )}
            {children}
            <Menu position="bottom-end">
              <Menu.Target>
                <Button rightSection={<ChevronDown size={16} />}>{t('attendees.actions')}</Button>
              </Menu.Target>
              <Menu.Dropdown>
                {BULK_ACTIONS.filter(
                  (action) => action !== 'setType' || ticketTypes.length > 0,
                ).map((action) => (
                  <Menu.Item key={action} onClick={() => onAction(action, count)}>
                    {t(`attendees.action.${action}.label`, { count })}
                  </Menu.Item>
                ))}
              </Menu.Dropdown>
            </Menu>
          </Group>
        </>
      )}
    </Group>
  );
}
