import { Anchor, Button, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '#renderer/ui/use-action.tsx';
import type { Person } from './plan.ts';

interface Props<Line> {
  page: { items: Line[]; next: string | null };
  head: string[];
  cells: (line: Line) => ReactNode[];
  onOpen: (person: Person) => void;
  more: () => Promise<unknown>;
}

export function PeopleTable<Line extends Person & { company: string | null }>(
  props: Props<Line>,
): ReactNode {
  const { page, head, cells, onOpen } = props;
  const { t } = useTranslation();
  const more = useAction(props.more);
  if (page.items.length === 0) return <Text>{t('attendance.nobody')}</Text>;
  return (
    <>
      <Table.ScrollContainer type="native" minWidth={130 * (head.length + 1)} tabIndex={0}>
        <Table>
          <Table.Thead>
            <Table.Tr>
              {[t('attendance.name'), ...head].map((title) => (
                <Table.Th key={title}>{title}</Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {page.items.map((line) => (
              <Table.Tr key={line.ticketId}>
                <Table.Td>
                  <Anchor component="button" size="sm" ta="start" onClick={() => onOpen(line)}>
                    {line.name || t('desk.nameless')}
                  </Anchor>
                  <Text size="xs" c="dimmed">
                    {line.company}
                  </Text>
                </Table.Td>
                {cells(line).map((cell, at) => (
                  <Table.Td key={head[at]}>{cell}</Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
      {page.next && (
        <Button variant="subtle" mx="auto" loading={more.busy} onClick={() => more.run()}>
          {t('app.showMore')}
        </Button>
      )}
    </>
  );
}
