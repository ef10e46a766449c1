import { Button, Group, NativeSelect, Stack } from '@mantine/core';
import { useDebouncedValue, useSetState } from '@mantine/hooks';
import { Megaphone, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { LANGUAGE_NAMES } from '#renderer/domain/locale.ts';
import { PagedList } from '#renderer/domain/PagedList.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { NEWS_LIMITS, STATUSES, type AnnouncementKind } from '#shared/news.ts';
import { LOCALES } from '#shared/texts/index.ts';
import { SECOND } from '#shared/time.ts';
import { ADMIN_PATH, useKind } from './address.ts';
import { AdminRow } from './AdminRow.tsx';
import { AreasButton, useAreas } from './Areas.tsx';
import { useNewsChanges } from './changes.ts';
import { AnnouncementsDocument } from './operations.generated.ts';

const TYPING_PAUSE = 250;
/** The figures move as it is sent and read, which nothing announces. */
const FIGURES_EVERY = 10 * SECOND;

function List({ kind }: { kind: AnnouncementKind }): ReactNode {
  const { t } = useTranslation();
  const areas = useAreas(kind);
  const [filter, setFilter] = useSetState({ words: '', status: '', language: '', area: '' });
  const [query] = useDebouncedValue(filter.words, TYPING_PAUSE);
  const variables = {
    kind,
    query,
    status: STATUSES.find((status) => status === filter.status),
    language: filter.language || null,
    areaId: areas.find(({ id }) => String(id) === filter.area)?.id,
  };
  const live = useNewsChanges();
  const why = Object.values(filter).some(Boolean) ? 'noMatch' : 'empty';
  const choice = (name: keyof typeof filter, label: string, options: string[][]): ReactNode => (
    <NativeSelect
      flex="1 1 100px"
      label={label}
      value={filter[name]}
      data={[['', t('news.admin.any')], ...options].map(([value = '', words = '']) => ({
        value,
        label: words,
      }))}
      onChange={({ target }) => setFilter({ [name]: target.value })}
    />
  );

  return (
    <Page title={t(`news.admin.${kind}.title`)} text={t(`news.admin.${kind}.text`)} width={960}>
      <Stack gap="sm">
        <Group gap="xs">
          <Button
            component={Link}
            to={`${ADMIN_PATH[kind]}/create`}
            leftSection={<Plus size={18} />}
          >
            {t(`news.admin.${kind}.create`)}
          </Button>
          {kind === 'news' && <AreasButton areas={areas} />}
        </Group>
        <Group gap="xs" mb="xs">
          <SearchInput
            flex="3 1 300px"
            label={t('news.admin.search')}
            maxLength={NEWS_LIMITS.query}
            value={filter.words}
            onType={(value) => setFilter({ words: value })}
          />
          {choice(
            'status',
            t('field.status'),
            STATUSES.map((status) => [status, t(`news.admin.status.${status}`)]),
          )}
          {choice(
            'language',
            t('news.admin.language'),
            LOCALES.map((locale) => [locale, LANGUAGE_NAMES[locale]]),
          )}
          {areas.length > 0 &&
            choice(
              'area',
              t('news.admin.area'),
              areas.map(({ id, name }) => [String(id), name]),
            )}
        </Group>
        <PagedList
          query={AnnouncementsDocument}
          variables={variables}
          live={live}
          poll={FIGURES_EVERY}
          keepsLast
          empty={
            <Notice
              icon={Megaphone}
              title={t(`news.admin.${why}Title`)}
              text={t(`news.admin.${why}Text`)}
            />
          }
        >
          {(items) => items.map((item) => <AdminRow key={item.id} item={item} />)}
        </PagedList>
      </Stack>
    </Page>
  );
}

export default function AdminListPage(): ReactNode {
  const kind = useKind();
  return <List key={kind} kind={kind} />;
}
