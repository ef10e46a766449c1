import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';

interface View {
  name: string;
  label: string;
  content: ReactNode;
}

/** Tabs whose choice is `view` in the address. The first is the default. */
export function ViewTabs({ views }: { views: View[] }): ReactNode {
  const [params, setParams] = useSearchParams();
  const shown = views.find(({ name }) => name === params.get('view')) ?? views[0];
  return (
    <Tabs
      keepMounted={false}
      value={shown?.name}
      onChange={(view) => view && setParams({ view }, { replace: true })}
    >
      <Tabs.List mb="md">
        {views.map(({ name, label }) => (
          <Tabs.Tab key={name} value={name}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {views.map(({ name, content }) => (
        <Tabs.Panel key={name} value={name}>
          {content}
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
