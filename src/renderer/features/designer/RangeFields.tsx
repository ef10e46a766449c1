import { Alert, Button, Group, NumberInput, SimpleGrid, TextInput } from '@mantine/core';
import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/ui/Panel.tsx';
import type { PrintRange } from '#shared/badge/order.ts';
import { LIMITS } from '#shared/limits.ts';

interface Props {
  range: PrintRange;
  onChange: (range: PrintRange) => void;
}

/** Narrows both ways of printing ahead. */
export function RangeFields({ range, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Panel title={t('designer.range.title')} hint={t('designer.range.text')}>
      {range.ticketIds && (
        <Alert icon={<ListChecks />} mb="sm">
          <Group justify="space-between" gap="xs">
            {t('designer.range.selected', { count: range.ticketIds.length })}
            <Button
              size="xs"
              variant="default"
              // oxlint-disable-next-line jsx-a11y/no-autofocus -- whoever came from the table came for this part
              autoFocus
              onClick={() => onChange({ ...range, ticketIds: null })}
            >
              {t('designer.range.everyone')}
            </Button>
          </Group>
        </Alert>
      )}
      <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs">
        {(['from', 'to'] as const).map((end) => (
          <TextInput
            key={end}
            label={t(`designer.range.${end}`)}
            placeholder={end === 'from' ? 'A' : 'Z'}
            maxLength={LIMITS.name}
            value={range[end] ?? ''}
            onChange={({ target }) => onChange({ ...range, [end]: target.value })}
          />
        ))}
        <NumberInput
          label={t('designer.range.limit')}
          min={1}
          max={LIMITS.guestListRows}
          clampBehavior="strict"
          allowDecimal={false}
          allowNegative={false}
          hideControls
          value={range.limit ?? ''}
          onChange={(limit) => onChange({ ...range, limit: Number(limit) || null })}
        />
      </SimpleGrid>
    </Panel>
  );
}
