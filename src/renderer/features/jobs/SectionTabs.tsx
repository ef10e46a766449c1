import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props<Name> {
  names: readonly Name[];
  value: Name;
  labelOf: (name: Name) => string;
  onChange: (name: Name) => void;
  /** What the chosen tab shows. */
  children: ReactNode;
}

export function SectionTabs<Name extends string>(props: Props<Name>): ReactNode {
  const { names, value, labelOf, onChange, children } = props;
  return (
    <Tabs keepMounted={false} value={value} onChange={(name) => name && onChange(name as Name)}>
      <Tabs.List mb="md" style={{ flexWrap: 'nowrap', overflowX: 'auto' }}>
        {names.map((name) => (
          <Tabs.Tab key={name} value={name} px={{ base: 8, sm: 'md' }}>
            {labelOf(name)}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel key={value} value={value}>
        {children}
      </Tabs.Panel>
    </Tabs>
  );
}
