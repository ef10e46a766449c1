import { Button, Checkbox, Modal, NavLink, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import { LayoutTemplate } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/ui/Panel.tsx';
import { onStock } from '#shared/badge/arrange.ts';
import { STARTER_NAMES, STARTERS } from '#shared/badge/starters.ts';
import { STOCK_MM } from '#shared/badge/template.ts';
import { DEFAULT_RESOLUTION } from '#shared/printer-settings.ts';
import { elementName } from './designs.ts';
import { Measure } from './Measure.tsx';
import { ELEMENT_ICONS } from './Tools.tsx';
import type { Editor } from './use-editor.ts';
import { usePreview } from './use-preview.ts';

/** The badge's size, and the starters. */
export function Stock({ editor, ticketId }: { editor: Editor; ticketId?: string }): ReactNode {
  const { t } = useTranslation();
  const [choosing, setChoosing] = useState(false);
  const { template, replace } = editor;

  // The face keeps its size, and the stock gains or loses the back.
  const fold = (folds: boolean): void => {
    const height = template.height * (folds ? 2 : 0.5);
    const allowed = Math.min(Math.max(height, STOCK_MM.min), STOCK_MM.max);
    replace(onStock(template, { foldOver: folds || undefined, height: allowed }));
  };

  return (
    <Panel title={t('designer.stock.title')}>
      <Stack gap="sm">
        <SimpleGrid cols={2} spacing="xs">
          {(['width', 'height'] as const).map((name) => (
            <Measure
              key={name}
              label={t(`designer.stock.${name}`)}
              value={template[name]}
              {...STOCK_MM}
              patient
              onChange={(value) => replace(onStock(template, { [name]: value }))}
            />
          ))}
        </SimpleGrid>
        <Checkbox
          label={t('designer.stock.foldOver')}
          description={t('designer.stock.foldOverHint')}
          checked={template.foldOver ?? false}
          onChange={({ target }) => fold(target.checked)}
        />
        <Checkbox
          label={t('designer.namesAsTyped')}
          description={t('designer.namesAsTypedHint')}
          checked={template.namesAsTyped ?? false}
          onChange={({ target }) =>
            replace({ ...template, namesAsTyped: target.checked || undefined })
          }
        />
        <Button
          variant="default"
          leftSection={<LayoutTemplate size={16} />}
          onClick={() => setChoosing(true)}
        >
          {t('designer.starters.open')}
        </Button>
      </Stack>
      <Modal
        opened={choosing}
        onClose={() => setChoosing(false)}
        title={t('designer.starters.open')}
        closeButtonProps={{ 'aria-label': t('designer.close') }}
        size={920}
      >
        <Text size="sm" c="dimmed" mb="md">
          {t('designer.starters.text')}
        </Text>
        <SimpleGrid cols={{ base: 2, sm: 4 }}>
          {STARTER_NAMES.map((name) => (
            <Starter
              key={name}
              name={name}
              ticketId={ticketId}
              onPick={() => {
                replace(STARTERS[name]);
                setChoosing(false);
              }}
            />
          ))}
        </SimpleGrid>
      </Modal>
    </Panel>
  );
}

function Starter(props: {
  name: keyof typeof STARTERS;
  ticketId?: string;
  onPick: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const { preview } = usePreview(STARTERS[props.name], props.ticketId, DEFAULT_RESOLUTION);
  return (
    <Paper
      component="button"
      type="button"
      withBorder
      p="sm"
      bg="var(--foyer-page)"
      c="inherit"
      style={{ cursor: 'pointer', display: 'flex', flexDirection: 'column' }}
      onClick={props.onPick}
    >
      <Stack component="span" h={200} w="100%" align="center" justify="center" mb="xs">
        {preview && (
          <img
            src={preview.picture}
            alt=""
            style={{ maxWidth: '100%', maxHeight: '100%', boxShadow: '0 1px 6px rgb(0 0 0 / 30%)' }}
          />
        )}
      </Stack>
      <Text span fw={600} size="sm" w="100%">
        {t(`designer.starters.${props.name}.name`)}
      </Text>
      <Text span size="xs" c="dimmed" w="100%">
        {t(`designer.starters.${props.name}.stock`)}
      </Text>
    </Paper>
  );
}

/** Reaches the elements that are hidden under others or are on the other side. */
export function ElementList({ editor, columns }: { editor: Editor; columns: string[] }): ReactNode {
  const { t } = useTranslation();
  const { elements } = editor.template;
  return (
    <Panel
      title={t('designer.elements')}
      hint={elements.length === 0 ? t('designer.noElements') : undefined}
    >
      <SimpleGrid cols={2} spacing={2} verticalSpacing={2}>
        {elements.map((element, index) => {
          const Icon = ELEMENT_ICONS[element.type];
          const isSelected = index === editor.selected;
          return (
            <NavLink
              key={index}
              component="button"
              label={elementName(t, element, columns)}
              leftSection={<Icon size={14} />}
              active={isSelected}
              aria-pressed={isSelected}
              noWrap
              px={6}
              py={3}
              bdrs="sm"
              onClick={() => editor.select(isSelected ? null : index)}
            />
          );
        })}
      </SimpleGrid>
    </Panel>
  );
}
