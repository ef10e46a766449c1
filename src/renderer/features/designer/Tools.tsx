import { ActionIcon, Button, FileButton, Group, Menu, Tooltip } from '@mantine/core';
import { Barcode, Image, Magnet, QrCode, Redo2, Square, Type, Undo2 } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '#renderer/domain/site.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { faceOf, parseTemplate, type BadgeElement, type Box } from '#shared/badge/template.ts';
import { LIMITS } from '#shared/limits.ts';
import { fieldLabels } from './designs.ts';
import { uploadLogo } from './transfer.ts';
import type { Editor } from './use-editor.ts';

const LOGO_MM = 24;
/** What a badge code needs in Code 128 at two dots a module on a 203 dpi printer. */
const BARS_MM = 94;

export const ELEMENT_ICONS: Record<BadgeElement['type'], LucideIcon> = {
  text: Type,
  qr: QrCode,
  code128: Barcode,
  box: Square,
  logo: Image,
};

interface ToolProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  pressed?: boolean;
}

export function Tool({ icon: Icon, label, pressed, ...button }: ToolProps): ReactNode {
  return (
    <Tooltip label={label} openDelay={400}>
      <ActionIcon
        variant={pressed ? 'light' : 'default'}
        size={30}
        aria-label={label}
        aria-pressed={pressed}
        {...button}
      >
        <Icon size={16} />
      </ActionIcon>
    </Tooltip>
  );
}

interface FieldMenuProps {
  columns: string[];
  /** Given the field as it is written in a text. */
  onPick: (text: string) => void;
  /** Offers words of one's own too. */
  withWords?: boolean;
  children: ReactNode;
}

export function FieldMenu({ columns, onPick, withWords, children }: FieldMenuProps): ReactNode {
  const { t } = useTranslation();
  const words = t('designer.add.words');
  return (
    <Menu position="bottom-start">
      <Menu.Target>{children}</Menu.Target>
      <Menu.Dropdown mah={380} maw={320} style={{ overflowY: 'auto' }}>
        {withWords && <Menu.Item onClick={() => onPick(words)}>{words}</Menu.Item>}
        {withWords && <Menu.Divider />}
        {Object.entries(fieldLabels(t, columns)).map(([field, label]) => (
          <Menu.Item key={field} onClick={() => onPick(`{${field}}`)}>
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

interface Props {
  editor: Editor;
  columns: string[];
  snaps: boolean;
  onSnaps: (snaps: boolean) => void;
}

export function Tools({ editor, columns, snaps, onSnaps }: Props): ReactNode {
  const { t } = useTranslation();
  const { editionId } = useSite();
  const tokens = useTokens();
  const { template, add } = editor;
  const face = faceOf(template);
  const centred = (width: number, height: number): Box => ({
    x: (face.width - width) / 2,
    y: (face.height - height) / 2,
    width,
    height,
  });

  const addText = (text: string): void =>
    add({
      type: 'text',
      ...centred(face.width * 0.6, 9),
      text: text.slice(0, LIMITS.templateText),
      size: 16,
      minSize: 10,
      bold: false,
      align: 'center',
      inverted: false,
    });

  const addLogo = useAction(async (file: File) => {
    const { image, width, height } = await uploadLogo(file, editionId, tokens.access());
    const scale = Math.min(LOGO_MM, face.width, face.height) / Math.max(width, height);
    const logo = { type: 'logo', image, ...centred(width * scale, height * scale) } as const;
    // Refused now, rather than at saving, if there is no room for one more.
    parseTemplate({ ...template, elements: [...template.elements, logo] });
    add(logo);
  });

  const adder = (type: BadgeElement['type'], more: object = {}): ReactNode => {
    const Icon = ELEMENT_ICONS[type];
    const name = t(`designer.element.${type}`);
    return (
      <Button
        variant="default"
        size="xs"
        px="xs"
        leftSection={<Icon size={15} />}
        disabled={editor.isFull}
        aria-label={t('designer.add.one', { name })}
        {...more}
      >
        {name}
      </Button>
    );
  };

  return (
    <Group justify="space-between" gap="xs">
      <Group gap={6}>
        <FieldMenu columns={columns} onPick={addText} withWords>
          {adder('text')}
        </FieldMenu>
        {adder('qr', { onClick: () => add({ type: 'qr', ...centred(26, 26) }) })}
        {adder('code128', { onClick: () => add({ type: 'code128', ...centred(BARS_MM, 10) }) })}
        {adder('box', {
          onClick: () => add({ type: 'box', ...centred(30, 15), ink: 'black', outline: 0.5 }),
        })}
        <FileButton
          key={String(addLogo.busy)}
          accept="image/png,image/jpeg"
          onChange={(file) => file && addLogo.run(file)}
        >
          {(open) => adder('logo', { ...open, loading: addLogo.busy })}
        </FileButton>
      </Group>
      <Group gap={6}>
        <Tool
          icon={Magnet}
          label={t('designer.snap')}
          pressed={snaps}
          onClick={() => onSnaps(!snaps)}
        />
        <Tool
          icon={Undo2}
          label={t('designer.undo')}
          disabled={!editor.canUndo}
          onClick={editor.undo}
        />
        <Tool
          icon={Redo2}
          label={t('designer.redo')}
          disabled={!editor.canRedo}
          onClick={editor.redo}
        />
      </Group>
      {editor.isFull && t('error.too_many_elements', { max: LIMITS.templateElements })}
    </Group>
  );
}
