import { Button, Group, Stack, TagsInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { fold } from '#shared/fold.ts';
import { PROFILE_LIMITS, type TagKind } from '#shared/profile.ts';
import { TagSuggestionsDocument } from './operations.generated.ts';

const OFFERED = 6;

interface Props {
  kind: TagKind;
  value: string[];
  required?: boolean;
  error?: ReactNode;
  onChange: (tags: string[]) => void;
}

/** Free tags, with the commonest a tap away. It works without suggestions if they fail to load. */
export function TagField({ kind, value, required, error, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const { data } = useRead(TagSuggestionsDocument, {});
  const taken = new Set(value.map(fold));
  const suggestions = (data?.tagSuggestions[kind] ?? []).filter((tag) => !taken.has(fold(tag)));
  const full = value.length >= PROFILE_LIMITS.tags;
  return (
    <Stack gap="xs">
      <TagsInput
        label={t(`field.${kind}`)}
        description={t('profile.tags.hint', { max: PROFILE_LIMITS.tags })}
        withAsterisk={required}
        error={error}
        data={suggestions}
        limit={OFFERED}
        openOnFocus={false}
        maxTags={PROFILE_LIMITS.tags}
        maxLength={PROFILE_LIMITS.tag}
        value={value}
        onChange={onChange}
      />
      <Group gap={6}>
        {suggestions.slice(0, full ? 0 : OFFERED).map((tag) => (
          <Button
            key={tag}
            variant="default"
            size="xs"
            radius="xl"
            fw={500}
            leftSection={<Plus size={14} />}
            aria-label={t('profile.tags.add', { tag, field: t(`field.${kind}`) })}
            onClick={() => onChange([...value, tag])}
          >
            {tag}
          </Button>
        ))}
      </Group>
    </Stack>
  );
}
