import { SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useSearchParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import type { SampleFragment } from '#renderer/domain/tickets.generated.ts';
import { Page } from '#renderer/ui/Page.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { printRangeSchema, type PrintRange } from '#shared/badge/order.ts';
import type { BadgeTemplate } from '#shared/badge/template.ts';
import { DEFAULT_RESOLUTION } from '#shared/printer-settings.ts';
import { BatchPanel } from './BatchPanel.tsx';
import { CheckPanel } from './CheckPanel.tsx';
import { Designer } from './Designer.tsx';
import { RangeFields } from './RangeFields.tsx';
import type { Designs } from './designs.ts';
import { BadgeDesignsDocument } from './operations.generated.ts';
import { SheetsPanel } from './SheetsPanel.tsx';

export default function DesignerPage(): ReactNode {
  const { data, error, reload } = useRead(BadgeDesignsDocument, {}, { steady: true });
  if (!data) return <Waiting error={error} reload={reload} />;
  return <Badges loaded={data.badgeDesigns} />;
}

function Badges({ loaded }: { loaded: Designs }): ReactNode {
  const { t } = useTranslation();
  const [designs, setDesigns] = useState(loaded);
  const [wearer, setWearer] = useState<SampleFragment>();
  const [dpi, setDpi] = useState<number>(DEFAULT_RESOLUTION);
  // The attendee table sends its selection along.
  const sent: unknown = useLocation().state;
  const [range, setRange] = useState<PrintRange>(() => printRangeSchema.safeParse(sent).data ?? {});
  // In the address, so that one guard covers leaving the page and leaving a design.
  const [search, setSearch] = useSearchParams();
  const type = designs.ticketTypes.find(({ id }) => String(id) === search.get('type'));
  const choose = (id: number | null): void =>
    setSearch(id === null ? {} : { type: String(id) }, { replace: true });

  const noteSaved = (template: BadgeTemplate | null): void =>
    setDesigns((now) => ({
      ...now,
      template: type || !template ? now.template : template,
      ticketTypes: now.ticketTypes.map((one) => (one.id === type?.id ? { ...one, template } : one)),
    }));

  return (
    <Page title={t('designer.title')} text={t('designer.text')} width={1280}>
      <Designer
        key={type?.id}
        {...{ designs, type, wearer, dpi }}
        onChoose={choose}
        onSaved={noteSaved}
        onWearer={setWearer}
        onDpi={setDpi}
      />
      <Title order={2} size="h4" mt="xl">
        {t('designer.ahead.title')}
      </Title>
      <Text c="dimmed" size="sm" mb="sm">
        {t('designer.ahead.text')}
      </Text>
      <Stack>
        <CheckPanel
          designs={designs}
          dpi={dpi}
          onShow={(finding) => {
            setWearer(finding.wearer ?? undefined);
            choose(finding.templateOf);
            window.scrollTo({ top: 0 });
          }}
        />
        <RangeFields range={range} onChange={setRange} />
        <SimpleGrid cols={{ base: 1, md: 2 }}>
          <BatchPanel designs={designs} range={range} />
          <SheetsPanel designs={designs} range={range} />
        </SimpleGrid>
      </Stack>
    </Page>
  );
}
