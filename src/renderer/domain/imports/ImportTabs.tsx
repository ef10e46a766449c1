import { Badge, NativeSelect, Paper, Tabs, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PagedTable } from '#renderer/ui/PagedTable.tsx';
import { describeUse, isSpare, USES_OF } from '#shared/column-uses.ts';
import type { FileColumn } from '#shared/imports.ts';
import type { Import } from './use-import.ts';

export interface ImportTab {
  label: string;
  isWarning?: boolean;
  total: number;
  head: string[];
  rows: ReactNode[][];
}

interface Props {
  run: Import;
  tabs: ImportTab[];
  /** Those that can still be corrected. */
  columns: FileColumn[];
}

export function ImportTabs({ run, tabs: given, columns }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const [chosen, setChosen] = useState<string | null>(null);
  const uses = USES_OF[run.kind].map((value) => ({
    value,
    label: describeUse(t, run.kind, value),
  }));
  // Those that were recognised come first, and each keeps its place while the user corrects them.
  const [order] = useState(() =>
    columns
      .toSorted((a, b) => Number(isSpare(a.use)) - Number(isSpare(b.use)))
      .map(({ heading }) => heading),
  );

  function remap(heading: string, value: string): void {
    const use = uses.find((known) => known.value === value);
    setChosen(t('imports.columns'));
    if (use) run.setUse(heading, use.value);
  }

  const ofColumns: ImportTab = {
    label: t('imports.columns'),
    total: columns.length,
    head: [t('imports.head.column'), t('imports.head.use'), t('imports.head.examples')],
    rows: columns
      .toSorted((a, b) => order.indexOf(a.heading) - order.indexOf(b.heading))
      .map(({ heading, use, examples }) => [
        heading,
        <NativeSelect
          key="use"
          miw={170}
          aria-label={t('imports.useOf', { heading })}
          data={uses}
          value={use}
          disabled={run.busy}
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
  };
  const tabs = [...given, ofColumns].filter(({ total }) => total > 0);
  const active = tabs.find(({ label }) => label === chosen) ?? tabs[0];
  if (!active) return null;

  return (
    <Paper withBorder>
      <Tabs
        value={String(tabs.indexOf(active))}
        onChange={(at) => setChosen(tabs[Number(at)]?.label ?? null)}
      >
        <Tabs.List>
          {tabs.map(({ label, isWarning, total }, at) => (
            <Tabs.Tab
              key={label}
              value={String(at)}
              rightSection={
                <Badge size="sm" color={isWarning ? 'yellow' : 'gray.3'}>
                  {total.toLocaleString(i18n.language)}
                </Badge>
              }
            >
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={String(tabs.indexOf(active))} p="xs">
          <PagedTable
            key={active.label}
            head={active.head}
            rows={active.rows}
            total={active.total}
          />
        </Tabs.Panel>
      </Tabs>
    </Paper>
  );
}
