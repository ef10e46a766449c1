import { Button, Group, Input, Paper, SimpleGrid, Stack, Text, Textarea } from '@mantine/core';
import { Bold, Heading2, Italic, Link2, List } from 'lucide-react';
import { useDeferredValue, useMemo, useRef, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Markdown } from './Markdown.tsx';

const MARKS = [
  ['heading', Heading2, '\n## ', '\n'],
  ['bold', Bold, '**', '**'],
  ['italic', Italic, '*', '*'],
  ['list', List, '\n- ', '\n'],
  ['link', Link2, '[', '](https://)'],
] as const;

interface Props {
  label: string;
  value?: string;
  error?: ReactNode;
  rows?: number;
  onChange: (value: string) => void;
  /** More buttons, each able to put text where the cursor is. */
  Tools?: ComponentType<{ insert: (text: string) => void }>;
}

/** Markdown, beside how it will look. */
export function MarkdownField({
  label,
  value = '',
  error,
  rows = 12,
  onChange,
  Tools,
}: Props): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLTextAreaElement>(null);
  const shown = useDeferredValue(value);
  const preview = useMemo(() => <Markdown text={shown} />, [shown]);

  function surround(before: string, after: string, sample: string): void {
    if (!field.current) return;
    const { value: now, selectionStart: from, selectionEnd: to } = field.current;
    const inside = now.slice(from, to) || sample;
    onChange(now.slice(0, from) + before + inside + after + now.slice(to));
    const start = from + before.length;
    requestAnimationFrame(() => {
      field.current?.focus();
      field.current?.setSelectionRange(start, start + inside.length);
    });
  }

  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      <Stack gap="xs">
        <Textarea
          ref={field}
          label={label}
          autosize
          minRows={rows}
          maxRows={28}
          value={value}
          error={error}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
        />
        <Group gap={6}>
          {MARKS.map(([mark, Icon, before, after]) => (
            <Button
              key={mark}
              size="compact-sm"
              variant="default"
              leftSection={<Icon size={14} />}
              onClick={() => surround(before, after, t(`office.markdown.${mark}`))}
            >
              {t(`office.markdown.${mark}`)}
            </Button>
          ))}
          {Tools && <Tools insert={(text) => surround(text, '', '')} />}
        </Group>
      </Stack>
      <Input.Wrapper label={t('office.preview.title')} labelElement="div" miw={0}>
        <Paper withBorder p="md" mah={640} style={{ overflow: 'auto' }} tabIndex={0}>
          {shown.trim() ? preview : <Text c="dimmed">{t('office.markdown.empty')}</Text>}
        </Paper>
      </Input.Wrapper>
    </SimpleGrid>
  );
}
