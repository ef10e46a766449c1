import { NumberInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  unit?: 'mm' | 'pt';
  /** Only when the field is left or Enter is pressed, for a change that half a number would spoil. */
  patient?: boolean;
  onChange: (value: number) => void;
}

/** A number that can be typed freely, and is passed on only when it is within its limits. */
export function Measure({
  label,
  value,
  min,
  max,
  unit = 'mm',
  patient,
  onChange,
}: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const [typed, setTyped] = useState<string | number | null>(null);
  // A drag or an undo wins over what was being typed.
  const [known, setKnown] = useState(value);
  if (known !== value) {
    setKnown(value);
    if (Number(typed) !== value) setTyped(null);
  }

  function settle(): void {
    const number = Number.parseFloat(String(typed));
    if (!Number.isNaN(number) && number !== value) onChange(Math.min(Math.max(number, min), max));
    setTyped(null);
  }

  return (
    <NumberInput
      size="xs"
      label={t(`designer.unit.${unit}`, { label })}
      value={typed ?? value}
      min={min}
      max={max}
      step={unit === 'mm' ? 0.5 : 1}
      decimalScale={2}
      decimalSeparator={(0.5).toLocaleString(i18n.language).charAt(1)}
      allowedDecimalSeparators={['.', ',']}
      allowNegative={false}
      clampBehavior="none"
      hideControls
      onChange={(next) => {
        if (next === value && typed === null) return;
        setTyped(next);
        if (!patient && typeof next === 'number' && next >= min && next <= max) onChange(next);
      }}
      onBlur={settle}
      onKeyDown={(event) => event.key === 'Enter' && settle()}
    />
  );
}
