import { Badge, NativeSelect, Paper, Tabs, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PagedTable } from '#renderer/ui/PagedTable.tsx';
import type { ColumnChoice } from '#shared/generated/graphql.ts';
import {
  COLUMN_USES,
  describeChange,
  describeWarning,
  isRepeatableUse,
} from '#shared/guest-list.ts';
import type { Report } from './use-import.ts';

interface Props {
  report: Report;
  /** Given while the columns can still be corrected. */
  onRemap?: (choice: ColumnChoice) => void;
  busy?: boolean;
}

interface Tab {
  name: 'warnings' | 'additions' | 'updates' | 'missing' | 'columns';
  total: number;
  head: string[];
  rows: ReactNode[][];
}

/** A report's lists, with whatever most needs a look in front. */
export function ImportDetails({ report, onRemap, busy = false }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const [chosen, setChosen] = useState<string | null>(null);
  const uses = COLUMN_USES.map((use) => ({ value: use, label: t(`guestList.use.${use}`) }));
  const [row, name] = [t('guestList.head.row'), t('guestList.head.name')];
  // Those that were recognised come first, and each keeps its place while the user corrects them.
  const [order] = useState(() =>
    report.columns
      .toSorted((a, b) => Number(isRepeatableUse(a.use)) - Number(isRepeatableUse(b.use)))
      .map(({ heading }) => heading),
  );
  const columns = report.columns.toSorted(
    (a, b) => order.indexOf(a.heading) - order.indexOf(b.heading),
  );

  function remap(heading: string, value: string): void {
    const use = COLUMN_USES.find((known) => known === value);
    setChosen('columns');
    if (use) onRemap?.({ heading, use });
  }

  const all: Tab[] = [
    {
      name: 'warnings',
      total: report.warningCount,
      head: [t('guestList.head.warning')],
      rows: report.warnings.map((warning) => [describeWarning(t, warning)]),
    },
    {
      name: 'updates',
      total: report.updated,
      head: [row, name, t('guestList.head.changes')],
      rows: report.updates.map((update) => [
        update.row,
        update.name,
        update.changes.map((change) => describeChange(t, change)).join('; '),
      ]),
    },
    {
      name: 'additions',
      total: report.added,
      head: [
        row,
        name,
        ...(['email', 'company', 'ticketType', 'status'] as const).map((use) =>
          t(`guestList.use.${use}`),
        ),
      ],
      rows: report.additions.map((ticket) => [
        ticket.row,
        ticket.name || t('desk.nameless'),
        ticket.email,
        ticket.company,
        ticket.ticketType,
        t(`guestList.status.${ticket.status}`),
      ]),
    },
    {
      name: 'missing',
      total: report.missingCount,
      head: [t('guestList.head.missing')],
      rows: report.missing.map((who) => [who]),
    },
    {
      name: 'columns',
      total: onRemap ? columns.length : 0,
      head: [t('guestList.head.column'), t('guestList.head.use'), t('guestList.head.examples')],
      rows: columns.map(({ heading, use, examples }) => [
        heading,
        <NativeSelect
          key="use"
          miw={170}
          aria-label={t('guestList.useOf', { heading })}
          data={uses}
          value={use}
          disabled={busy}
          onChange={(event) => remap(heading, event.currentTarget.value)}
        />,
        <Text
          key="examples"
          size="sm"
          c="dimmed"
          lineClamp={1}
          style={{ overflowWrap: 'anywhere' }}
        >
          {examples.join(' · ')}
        </Text>,
      ]),
    },
  ];
  const tabs = all.filter(({ total }) => total > 0);
  const active = tabs.find((tab) => tab.name === chosen) ?? tabs[0];
  if (!active) return null;

  return (
    <Paper withBorder>
      <Tabs value={active.name} onChange={setChosen}>
        <Tabs.List>
          {tabs.map((tab) => (
            <Tabs.Tab
              key={tab.name}
              value={tab.name}
              rightSection={
                <Badge size="sm" color={tab.name === 'warnings' ? 'yellow' : 'gray.3'}>
                  {tab.total.toLocaleString(i18n.language)}
                </Badge>
              }
            >
              {t(`guestList.tabs.${tab.name}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={active.name} p="xs">
          <PagedTable
            key={active.name}
            head={active.head}
            rows={active.rows}
            total={active.total}
          />
        </Tabs.Panel>
      </Tabs>
    </Paper>
  );
}
