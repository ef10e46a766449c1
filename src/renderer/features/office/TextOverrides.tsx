import { Badge, Button, Group, Paper, SimpleGrid, Stack, Text, Textarea } from '@mantine/core';
import { UnstyledButton } from '@mantine/core';
import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGE_NAMES } from '#renderer/domain/locale.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { fold } from '#shared/fold.ts';
import { LIMITS } from '#shared/limits.ts';
import { originalTexts, placeholdersIn } from '#shared/text-overrides.ts';
import { DEFAULT_LOCALE, localeFor, LOCALES } from '#shared/texts/index.ts';
import type { EditionDraft } from './drafts.ts';

const SHOWN = 30;

/** Where a text appears, and how it reads in the organiser's language. */
function Original({ textKey }: { textKey: string }): ReactNode {
  const { t, i18n } = useTranslation();
  const area = textKey.startsWith('app.menu.') ? 'menu' : textKey.split('.')[0];
  return (
    <Group gap="xs" flex={1} miw={0}>
      <Text size="sm" fw={600} style={{ overflowWrap: 'anywhere' }}>
        {originalTexts(localeFor(i18n.language) ?? DEFAULT_LOCALE).get(textKey)}
      </Text>
      <Badge variant="default" tt="none" fw={500}>
        {t(`office.area.${area}`, { defaultValue: t('office.area.app') })}
      </Badge>
    </Group>
  );
}

function Picker({ taken, onPick }: { taken: string[]; onPick: (key: string) => void }): ReactNode {
  const { t } = useTranslation();
  const [query, setQuery] = useState('');
  const index = useMemo(
    () =>
      [...originalTexts(DEFAULT_LOCALE).keys()]
        .map((key) => ({
          key,
          words: fold(LOCALES.map((locale) => originalTexts(locale).get(key)).join('\n')),
        }))
        .toSorted((a, b) => a.words.length - b.words.length),
    [],
  );
  const wanted = fold(query).trim();
  const isAsking = wanted.length >= LIMITS.searchMin;
  const found = isAsking
    ? index.filter(({ key, words }) => words.includes(wanted) && !taken.includes(key))
    : [];
  return (
    <Stack gap={6}>
      <SearchInput
        label={t('office.texts.find')}
        value={query}
        onType={setQuery}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <Stack gap={6} mah={320} style={{ overflowY: 'auto' }}>
        {found.slice(0, SHOWN).map(({ key }) => (
          <UnstyledButton
            key={key}
            p="xs"
            bdrs="md"
            bg="var(--foyer-page)"
            onClick={() => {
              onPick(key);
              setQuery('');
            }}
          >
            <Original textKey={key} />
          </UnstyledButton>
        ))}
      </Stack>
      <Text size="sm" c="dimmed" component="output">
        {isAsking && found.length === 0 && t('office.texts.none')}
        {found.length > SHOWN && t('app.andMore', { count: found.length - SHOWN })}
      </Text>
    </Stack>
  );
}

export function TextOverrides({ form }: { form: EditionDraft }): ReactNode {
  const { t } = useTranslation();
  const { overrides } = form.values;
  // A text stays in its place while it has no new wording yet.
  const [opened, setOpened] = useState<string[]>([]);
  const keys = [...new Set([...opened, ...overrides.map(({ key }) => key)])];

  function reword(key: string, locale: string, wording: string): void {
    const others = overrides.filter((one) => one.key !== key || one.locale !== locale);
    setOpened(keys);
    form.setValues({ overrides: wording.trim() ? [...others, { locale, key, wording }] : others });
  }
  function restore(key: string): void {
    setOpened(keys.filter((other) => other !== key));
    form.setValues({ overrides: overrides.filter((one) => one.key !== key) });
  }

  return (
    <Stack maw={820}>
      <Panel title={t('field.overrides')} hint={t('office.texts.hint')}>
        <Picker taken={keys} onPick={(key) => setOpened([key, ...keys])} />
      </Panel>
      {keys.map((key) => (
        <Paper key={key} withBorder p="md">
          <Group mb="xs" wrap="nowrap">
            <Original textKey={key} />
            <Button size="xs" variant="default" flex="none" onClick={() => restore(key)}>
              {t('office.texts.restore')}
            </Button>
          </Group>
          <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="xs">
            {LOCALES.map((locale) => {
              const at = overrides.findIndex((one) => one.key === key && one.locale === locale);
              const original = originalTexts(locale).get(key) ?? '';
              return (
                <Textarea
                  key={locale}
                  autosize
                  label={LANGUAGE_NAMES[locale]}
                  description={placeholdersIn(original).length > 0 && t('office.texts.braces')}
                  placeholder={original}
                  value={overrides[at]?.wording ?? ''}
                  error={form.errors[`overrides.${at}.wording`]}
                  onChange={({ currentTarget }) => reword(key, locale, currentTarget.value)}
                />
              );
            })}
          </SimpleGrid>
        </Paper>
      ))}
    </Stack>
  );
}
