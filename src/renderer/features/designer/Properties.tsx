import {
  Button,
  Checkbox,
  Group,
  NativeSelect,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { BringToFront, Copy, Plus, SendToBack, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/ui/Panel.tsx';
import { LEAST_MM } from '#shared/badge/arrange.ts';
import { fieldsIn } from '#shared/badge/content.ts';
import { faceOf, MOST_OUTLINE_MM, SIDES, STOCK_MM, TYPE_POINTS } from '#shared/badge/template.ts';
import type { BadgeElement, ElementOf } from '#shared/badge/template.ts';
import { LIMITS } from '#shared/limits.ts';
import { Condition } from './Condition.tsx';
import { fieldLabels } from './designs.ts';
import { Measure } from './Measure.tsx';
import { FieldMenu, Tool } from './Tools.tsx';
import type { Editor } from './use-editor.ts';

const ALIGNMENTS = ['left', 'center', 'right'] as const;
const COLOURINGS = {
  black: { inverted: false, ink: undefined },
  inverted: { inverted: true, ink: undefined },
  white: { inverted: false, ink: 'white' },
} as const;

interface Props<Element = BadgeElement> {
  editor: Editor;
  element: Element;
  columns: string[];
}

export function Properties({ editor, element, columns }: Props): ReactNode {
  const { t } = useTranslation();
  const { template, selected, change } = editor;
  const face = faceOf(template);
  const limits = {
    x: { min: 0, max: face.width - element.width },
    y: { min: 0, max: face.height - element.height },
    width: { min: LEAST_MM, max: face.width },
    height: { min: LEAST_MM, max: face.height },
  };
  return (
    <Panel title={t(`designer.element.${element.type}`)}>
      <Stack gap="xs">
        {element.type === 'text' && <TextProperties {...{ editor, element, columns }} />}
        {element.type === 'box' && <BoxProperties {...{ editor, element, columns }} />}
        {element.type === 'logo' && (
          <Checkbox
            label={t('designer.property.dither')}
            description={t('designer.property.ditherHint')}
            checked={!element.solid}
            onChange={({ target }) => change({ solid: !target.checked || undefined })}
          />
        )}
        {(element.type === 'qr' || element.type === 'code128') && (
          <Text size="sm" c="dimmed">
            {t(`designer.property.${element.type}Hint`)}
          </Text>
        )}
        <SimpleGrid cols={2} spacing="xs" verticalSpacing={6}>
          {(['x', 'y', 'width', 'height'] as const).map((name) => (
            <Measure
              key={name}
              label={t(`designer.property.${name}`)}
              value={element[name]}
              {...limits[name]}
              onChange={(value) => change({ [name]: value }, name)}
            />
          ))}
        </SimpleGrid>
        {element.type !== 'qr' && element.type !== 'code128' && (
          <Condition
            when={element.when}
            labels={fieldLabels(t, columns)}
            onChange={(when) => change({ when }, 'when')}
          />
        )}
        {template.foldOver && (
          <Choice
            label={t('designer.property.side')}
            value={element.side ?? 'both'}
            values={['both', ...SIDES]}
            name={(side) => t(`designer.side.${side}`)}
            onChange={(side) => change({ side: side === 'both' ? undefined : side })}
          />
        )}
        <Group gap={6} mt={4}>
          <Tool
            icon={BringToFront}
            label={t('designer.forward')}
            disabled={selected === template.elements.length - 1}
            onClick={() => editor.restack(1)}
          />
          <Tool
            icon={SendToBack}
            label={t('designer.backward')}
            disabled={selected === 0}
            onClick={() => editor.restack(-1)}
          />
          <Tool
            icon={Copy}
            label={t('designer.duplicate')}
            disabled={editor.isFull}
            onClick={editor.duplicate}
          />
          <Button
            variant="default"
            size="xs"
            ml="auto"
            leftSection={<Trash2 size={15} />}
            onClick={editor.remove}
          >
            {t('designer.remove')}
          </Button>
        </Group>
      </Stack>
    </Panel>
  );
}

function Choice<Value extends string>(props: {
  label: string;
  value: Value;
  values: readonly Value[];
  name: (value: Value) => string;
  onChange: (value: Value) => void;
}): ReactNode {
  return (
    <NativeSelect
      size="xs"
      label={props.label}
      value={props.value}
      data={props.values.map((value) => ({ value, label: props.name(value) }))}
      onChange={({ target }) => props.onChange(target.value as Value)}
    />
  );
}

function TextProperties({
  editor: { change },
  element,
  columns,
}: Props<ElementOf<'text'>>): ReactNode {
  const { t } = useTranslation();
  const known = fieldLabels(t, columns);
  const unknown = fieldsIn(element.text).find((name) => !Object.hasOwn(known, name));
  const append = (field: string): void =>
    change({ text: `${element.text} ${field}`.trim().slice(0, LIMITS.templateText) });
  return (
    <>
      <TextInput
        size="xs"
        label={t('designer.property.text')}
        value={element.text}
        maxLength={LIMITS.templateText}
        error={unknown && t('designer.property.unknownField', { name: unknown })}
        onChange={({ target }) => change({ text: target.value }, 'text')}
      />
      <FieldMenu columns={columns} onPick={append}>
        <Button
          variant="default"
          size="compact-xs"
          h={26}
          leftSection={<Plus size={14} />}
          mr="auto"
        >
          {t('designer.property.insert')}
        </Button>
      </FieldMenu>
      <SimpleGrid cols={2} spacing="xs" verticalSpacing={6}>
        <Measure
          label={t('designer.property.size')}
          unit="pt"
          value={element.size}
          {...TYPE_POINTS}
          onChange={(size) => change({ size }, 'size')}
        />
        <Measure
          label={t('designer.property.minSize')}
          unit="pt"
          value={element.minSize}
          {...TYPE_POINTS}
          onChange={(minSize) => change({ minSize }, 'minSize')}
        />
        <Choice
          label={t('designer.property.align')}
          value={element.align}
          values={ALIGNMENTS}
          name={(align) => t(`designer.align.${align}`)}
          onChange={(align) => change({ align })}
        />
        <Choice
          label={t('designer.property.ink')}
          value={element.inverted ? 'inverted' : (element.ink ?? 'black')}
          values={['black', 'inverted', 'white']}
          name={(ink) => t(`designer.ink.${ink}`)}
          onChange={(ink) => change(COLOURINGS[ink])}
        />
      </SimpleGrid>
      <Group>
        <Checkbox
          label={t('designer.property.bold')}
          checked={element.bold}
          onChange={({ target }) => change({ bold: target.checked })}
        />
        <Checkbox
          label={t('designer.property.capitals')}
          checked={element.capitals ?? false}
          onChange={({ target }) => change({ capitals: target.checked || undefined })}
        />
      </Group>
    </>
  );
}

function BoxProperties({ editor: { change }, element }: Props<ElementOf<'box'>>): ReactNode {
  const { t } = useTranslation();
  return (
    <SimpleGrid cols={2} spacing="xs" verticalSpacing={6}>
      <Choice
        label={t('designer.property.fill')}
        value={element.outline ? 'outline' : 'filled'}
        values={['filled', 'outline']}
        name={(fill) => t(`designer.fill.${fill}`)}
        onChange={(fill) => change({ outline: fill === 'outline' ? 0.5 : undefined })}
      />
      <Choice
        label={t('designer.property.ink')}
        value={element.ink}
        values={['black', 'white']}
        name={(ink) => t(`designer.ink.${ink}`)}
        onChange={(ink) => change({ ink })}
      />
      <Measure
        label={t('designer.property.radius')}
        value={element.radius ?? 0}
        min={0}
        max={STOCK_MM.max}
        onChange={(radius) => change({ radius }, 'radius')}
      />
      {element.outline !== undefined && (
        <Measure
          label={t('designer.property.outline')}
          value={element.outline}
          min={0.1}
          max={MOST_OUTLINE_MM}
          onChange={(outline) => change({ outline }, 'outline')}
        />
      )}
    </SimpleGrid>
  );
}
