import { ActionIcon, Group } from '@mantine/core';
import { ArrowDown, ArrowUp, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props<Item> {
  /** What the row is, for screen readers. */
  name: string;
  items: readonly Item[];
  at: number;
  onChange: (items: Item[]) => void;
  onEdit?: () => void;
  removable?: boolean;
}

/** Moves one row of a list up or down, and edits or removes it. */
export function RowButtons<Item>(props: Props<Item>): ReactNode {
  const { name, items, at, onChange, onEdit, removable = true } = props;
  const { t } = useTranslation();
  const others = items.toSpliced(at, 1);
  const moveTo = (to: number) => (): void =>
    onChange(others.toSpliced(to, 0, ...items.slice(at, at + 1)));
  const buttons = [
    ['up', ArrowUp, moveTo(at - 1), at === 0],
    ['down', ArrowDown, moveTo(at + 1), at === others.length],
    ['edit', Pencil, onEdit, false],
    ['remove', Trash2, removable ? () => onChange(others) : undefined, false],
  ] as const;
  return (
    <Group gap={4} wrap="nowrap" ml="auto">
      {buttons.map(
        ([word, Icon, onClick, disabled]) =>
          onClick && (
            <ActionIcon
              key={word}
              size="lg"
              variant="default"
              aria-label={t(`office.row.${word}`, { name })}
              disabled={disabled}
              onClick={onClick}
            >
              <Icon size={16} />
            </ActionIcon>
          ),
      )}
    </Group>
  );
}
