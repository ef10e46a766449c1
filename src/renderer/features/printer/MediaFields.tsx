import { NumberInput, SimpleGrid } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  METHODS,
  RANGES,
  ROTATIONS,
  STOCKS,
  TUNABLES,
  type Tunable,
} from '#shared/printer-settings.ts';
import { Choice } from './Choice.tsx';
import { fromDraft, type DraftForm } from './draft.ts';

/** Across the head, then along the roll, in millimetres. */
const PRESETS = {
  '4 × 3 in': { width: 101.6, height: 76.2 },
  '4 × 6 in': { width: 101.6, height: 152.4 },
  '4 × 2 in': { width: 101.6, height: 50.8 },
  '3 × 2 in': { width: 76.2, height: 50.8 },
  '96 × 82 mm': { width: 96, height: 82 },
  '86 × 54 mm': { width: 86, height: 54 },
  '62 × 100 mm': { width: 62, height: 100 },
  A6: { width: 105, height: 148 },
} as const;
type Preset = keyof typeof PRESETS;
const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

export function MediaFields({ form }: { form: DraftForm }): ReactNode {
  const { t, i18n } = useTranslation();
  const { media, stock, method, rotation, cut } = form.values;
  const can = (tunable: Tunable): boolean =>
    TUNABLES[fromDraft(form.values).language].includes(tunable);
  const [size, setSize] = useState<Preset | 'badge' | 'custom'>(() =>
    media
      ? (PRESET_NAMES.find(
          (name) => PRESETS[name].width === media.width && PRESETS[name].height === media.height,
        ) ?? 'custom')
      : 'badge',
  );
  function chooseSize(next: typeof size): void {
    setSize(next);
    form.setFieldValue(
      'media',
      next === 'badge'
        ? null
        : next === 'custom'
          ? (media ?? { ...PRESETS['4 × 3 in'] })
          : { ...PRESETS[next] },
    );
  }

  /** `blank` is what an empty field means. */
  function number(
    path: string,
    label: string,
    range: { min: number; max: number },
    blank: null | 0,
  ): ReactNode {
    const { value, error } = form.getInputProps(path);
    return (
      <NumberInput
        label={label}
        placeholder={blank === null ? t('printer.media.asSet') : undefined}
        defaultValue={value ?? ''}
        error={error && t('printer.media.range', range)}
        decimalScale={blank === null ? 0 : 1}
        decimalSeparator={(1.5).toLocaleString(i18n.language)[1]}
        clampBehavior="none"
        hideControls
        {...range}
        onChange={(typed) => form.setFieldValue(path, typed === '' ? blank : Number(typed))}
      />
    );
  }

  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      <Choice
        label={t('printer.media.size')}
        options={['badge', ...PRESET_NAMES, 'custom'] as const}
        value={size}
        labelOf={(name) =>
          name === 'badge' || name === 'custom' ? t(`printer.media.${name}`) : name
        }
        onChange={chooseSize}
      />
      <Choice
        label={t('printer.media.rotation')}
        options={ROTATIONS}
        value={rotation}
        labelOf={(degrees) => `${degrees}°`}
        onChange={(next) => form.setFieldValue('rotation', next)}
      />
      {size === 'custom' && number('media.width', t('printer.media.width'), RANGES.media, 0)}
      {size === 'custom' && number('media.height', t('printer.media.height'), RANGES.media, 0)}
      {number('offsetX', t('printer.media.offsetX'), RANGES.offset, 0)}
      {number('offsetY', t('printer.media.offsetY'), RANGES.offset, 0)}
      {can('stock') && (
        <Choice
          label={t('printer.media.stock')}
          options={STOCKS}
          value={stock}
          labelOf={(kind) => t(kind === 'as-set' ? 'printer.media.asSet' : `printer.media.${kind}`)}
          onChange={(next) => form.setFieldValue('stock', next)}
        />
      )}
      {can('method') && (
        <Choice
          label={t('printer.media.method')}
          options={METHODS}
          value={method}
          labelOf={(kind) => t(kind === 'as-set' ? 'printer.media.asSet' : `printer.media.${kind}`)}
          onChange={(next) => form.setFieldValue('method', next)}
        />
      )}
      {can('speed') && number('speed', t('printer.media.speed'), RANGES.speed, null)}
      {can('darkness') && number('darkness', t('printer.media.darkness'), RANGES.darkness, null)}
      {can('cut') && (
        <Choice
          label={t('printer.media.cut')}
          options={[null, true, false]}
          value={cut}
          labelOf={(choice) =>
            t(
              choice === null
                ? 'printer.media.cutUsual'
                : choice
                  ? 'printer.media.cutYes'
                  : 'printer.media.cutNo',
            )
          }
          onChange={(next) => form.setFieldValue('cut', next)}
        />
      )}
    </SimpleGrid>
  );
}
