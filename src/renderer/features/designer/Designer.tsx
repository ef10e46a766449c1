import {
  Alert,
  Button,
  Group,
  NativeSelect,
  Paper,
  SegmentedControl,
  Stack,
  Text,
} from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { ChevronLeft, ChevronRight, TriangleAlert } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SampleFragment } from '#renderer/domain/tickets.generated.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { SIDES } from '#shared/badge/template.ts';
import { RESOLUTIONS } from '#shared/printer-settings.ts';
import { DesignBar, type DesignBarProps } from './DesignBar.tsx';
import { describeProblem, elementName } from './designs.ts';
import { Properties } from './Properties.tsx';
import classes from './Stage.module.css';
import { Stage } from './Stage.tsx';
import { ElementList, Stock } from './Stock.tsx';
import { Tool, Tools } from './Tools.tsx';
import { useEditor } from './use-editor.ts';
import { usePreview } from './use-preview.ts';

interface Props extends DesignBarProps {
  /** Who is shown, if anyone was chosen. */
  wearer: SampleFragment | undefined;
  onWearer: (wearer: SampleFragment | undefined) => void;
  dpi: number;
  onDpi: (dpi: number) => void;
}

/** Edits one design. Give it a new key for another. */
export function Designer({ wearer, onWearer, dpi, onDpi, ...bar }: Props): ReactNode {
  const { t } = useTranslation();
  const { designs, type } = bar;
  const { columns } = designs;
  const editor = useEditor(type?.template ?? designs.template);
  const [snaps, setSnaps] = useState(true);
  const help = useId();
  const side = useRef<HTMLDivElement>(null);
  const openProperties = (): void =>
    side.current?.querySelector<HTMLElement>('input, select')?.focus();
  useHotkeys(
    [
      ['mod+Z', editor.undo],
      ['mod+shift+Z', editor.redo],
      ['mod+Y', editor.redo],
    ],
    ['INPUT'],
  );

  const wearsIt = ({ ticketTypeId }: SampleFragment): boolean =>
    type
      ? ticketTypeId === type.id
      : !designs.ticketTypes.some(({ id, template }) => id === ticketTypeId && template);
  const longest = designs.samples.filter(wearsIt);
  const chosen = wearer && wearsIt(wearer) ? wearer : longest[0];
  const isListed = longest.some(({ ticketId }) => ticketId === chosen?.ticketId);
  const samples = chosen && !isListed ? [chosen, ...longest] : longest;
  const at = samples.findIndex(({ ticketId }) => ticketId === chosen?.ticketId);
  const { preview, error, retry } = usePreview(editor.template, chosen?.ticketId, dpi);

  return (
    <>
      <DesignBar {...bar} editor={editor} />
      <div className={classes.columns}>
        <Paper component="section" aria-label={t('designer.preview')} withBorder p="sm">
          <Stack gap="sm">
            <Tools editor={editor} columns={columns} snaps={snaps} onSnaps={setSnaps} />
            {editor.template.foldOver && (
              <SegmentedControl
                size="xs"
                mx="auto"
                aria-label={t('designer.property.side')}
                value={editor.side}
                data={SIDES.map((value) => ({ value, label: t(`designer.side.${value}`) }))}
                onChange={editor.turnTo}
              />
            )}
            <Stage {...{ editor, preview, columns, snaps, help }} onOpen={openProperties} />
            <ErrorAlert error={error} />
            {Boolean(error) && (
              <Button variant="default" mr="auto" onClick={retry}>
                {t('app.retry')}
              </Button>
            )}
            {preview && preview.problems.length > 0 && (
              <Alert color="orange" icon={<TriangleAlert />} p="xs">
                {preview.problems.map((problem) => {
                  const element = preview.template.elements[problem.element ?? -1];
                  const text = describeProblem(t, problem);
                  return (
                    <Text key={problem.kind + problem.element} size="sm" lineClamp={3}>
                      {element
                        ? t('designer.problemIn', { name: elementName(t, element, columns), text })
                        : text}
                    </Text>
                  );
                })}
              </Alert>
            )}
            <Group gap={6} align="flex-end">
              <NativeSelect
                size="xs"
                flex="1 1 180px"
                label={t('designer.wearer')}
                disabled={!chosen}
                value={chosen?.ticketId}
                data={
                  chosen
                    ? samples.map(({ ticketId, name }) => ({
                        value: ticketId,
                        label: name || t('designer.nameless'),
                      }))
                    : [t('designer.noWearers')]
                }
                onChange={({ target }) => onWearer(samples[target.selectedIndex])}
              />
              <Tool
                icon={ChevronLeft}
                label={t('designer.previous')}
                disabled={at <= 0}
                onClick={() => onWearer(samples[at - 1])}
              />
              <Tool
                icon={ChevronRight}
                label={t('designer.next')}
                disabled={at >= samples.length - 1}
                onClick={() => onWearer(samples[at + 1])}
              />
              <NativeSelect
                size="xs"
                label={t('designer.resolution')}
                value={String(dpi)}
                data={RESOLUTIONS.map((value) => ({
                  value: String(value),
                  label: t('designer.dpi', { value }),
                }))}
                onChange={({ target }) => onDpi(Number(target.value))}
              />
            </Group>
            <Text id={help} size="xs" c="dimmed" visibleFrom="sm">
              {t('designer.keys')}
            </Text>
          </Stack>
        </Paper>
        <Stack ref={side}>
          {editor.element ? (
            <Properties
              key={editor.selected}
              editor={editor}
              element={editor.element}
              columns={columns}
            />
          ) : (
            <Stock editor={editor} ticketId={chosen?.ticketId} />
          )}
          <ElementList editor={editor} columns={columns} />
        </Stack>
      </div>
    </>
  );
}
