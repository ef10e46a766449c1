import { Radio, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AUTO_PRINT_MODES, type AutoPrint } from '#shared/printing.ts';

export function AutoPrintChoice({
  value,
  onChange,
}: {
  value: AutoPrint;
  onChange: (mode: AutoPrint) => void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Stack gap="xs" role="radiogroup" aria-label={t('printer.autoPrint.label')}>
      {AUTO_PRINT_MODES.map((mode) => (
        <Radio
          key={mode}
          name="auto-print"
          label={t(`printer.autoPrint.${mode}`)}
          checked={mode === value}
          onChange={() => onChange(mode)}
        />
      ))}
    </Stack>
  );
}
