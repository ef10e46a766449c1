import { Button, Center, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const PAGE = 50;

interface Props {
  head: string[];
  /** In a fixed order. */
  rows: ReactNode[][];
  /** How many there are in all, which may be more than were sent. */
  total: number;
}

/** A read-only table that shows fifty rows at a time. */
export function PagedTable({ head, rows, total }: Props): ReactNode {
  const { t } = useTranslation();
  const [shown, setShown] = useState(PAGE);
  const rest = total - Math.min(shown, rows.length);
  return (
    <>
      <Table.ScrollContainer
        type="native"
        minWidth={head.length > 1 ? head.length * 130 : 0}
        tabIndex={0}
      >
        <Table>
          <Table.Thead>
            <Table.Tr>
              {head.map((title) => (
                <Table.Th key={title}>{title}</Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {rows.slice(0, shown).map((cells, row) => (
              <Table.Tr key={row}>
                {head.map((title, column) => (
                  <Table.Td key={title}>{cells[column]}</Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Table.ScrollContainer>
      {rest > 0 && (
        <Center mt="xs">
          {shown < rows.length ? (
            <Button variant="subtle" onClick={() => setShown(shown + PAGE)}>
              {t('app.showMore')}
            </Button>
          ) : (
            <Text size="sm" c="dimmed">
              {t('app.andMore', { count: rest })}
            </Text>
          )}
        </Center>
      )}
    </>
  );
}
