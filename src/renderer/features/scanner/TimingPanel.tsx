import { Button, Group, NumberInput, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SaveScannerSettings } from '#renderer/domain/scanner/use-scanner-state.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useValidator } from '#renderer/ui/form/use-form.ts';
import { DEFAULT_WEDGE_TIMING, type WedgeTiming } from '#shared/scanning/keystrokes.ts';
import { scannerSettingsSchema, WEDGE_RANGES } from '#shared/scanning/settings.ts';

const FIELDS = ['maxGapMs', 'machinePaceMs'] as const;

export function TimingPanel({
  timing,
  save,
}: {
  timing: WedgeTiming;
  save: SaveScannerSettings;
}): ReactNode {
  const { t } = useTranslation();
  const validate = useValidator(scannerSettingsSchema.shape.wedge);
  const form = useForm({ initialValues: timing, validate });
  const apply = useAction(async (wedge: WedgeTiming) => {
    await save({ wedge });
    form.setValues(wedge);
    notifications.show({ message: t('scanner.timing.saved') });
  });
  return (
    <Panel title={t('scanner.timing.title')} hint={t('scanner.timing.hint')}>
      <form noValidate onSubmit={form.onSubmit((wedge) => apply.run(wedge))}>
        <Stack gap="sm">
          {FIELDS.map((field) => (
            <NumberInput
              key={field}
              label={t(`scanner.timing.${field}`)}
              description={t(`scanner.timing.${field}Hint`, { ...WEDGE_RANGES[field] })}
              allowDecimal={false}
              allowNegative={false}
              hideControls
              {...form.getInputProps(field)}
            />
          ))}
          <Group justify="flex-end" gap="xs">
            <Button variant="default" onClick={() => apply.run(DEFAULT_WEDGE_TIMING)}>
              {t('scanner.timing.reset')}
            </Button>
            <Button type="submit" loading={apply.busy}>
              {t('scanner.timing.save')}
            </Button>
          </Group>
        </Stack>
      </form>
    </Panel>
  );
}
