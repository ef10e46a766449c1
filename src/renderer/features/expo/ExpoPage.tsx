import { Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { SearchX, Store } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { Empty } from '#renderer/ui/Empty.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { matches, searchable, searchWords } from '#shared/search.ts';
import { choicesOf, joined, nameIn } from './choices.ts';
import { StandGrid } from './StandGrid.tsx';
import {
  ExpoDirectoryDocument,
  type ExpoListsFragment,
  type ListedStandFragment,
} from './stands.generated.ts';
import { useAddress } from './use-address.ts';

const SHOWN_AT_ONCE = 120;

function Stands({
  lists,
  namesExpos,
}: {
  lists: ExpoListsFragment;
  namesExpos: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const { expos, categories, tiers, stands } = lists;
  const [query, change] = useAddress();
  // The address follows a moment later, which would make the cursor jump.
  const [typed, setTyped] = useState(query.get('q') ?? '');
  const words = searchWords(typed);
  const filters = (
    [
      ['category', 'categoryId', categories, t('expo.allCategories')],
      ['tier', 'tierId', tiers, t('expo.allTiers')],
    ] as const
  ).map(([name, key, list, all]) => {
    const used = list.filter(({ id }) => stands.some((stand) => stand[key] === id));
    return {
      name,
      key,
      all,
      used,
      chosen: used.find(({ id }) => String(id) === query.get(name))?.id,
    };
  });
  const found = stands.filter(
    (stand) =>
      filters.every(({ key, chosen }) => chosen === undefined || stand[key] === chosen) &&
      (words.length === 0 ||
        matches(
          searchable(stand.name, stand.booth, stand.summary, nameIn(categories, stand.categoryId)),
          words,
        )),
  );
  const shown = Number(query.get('shown')) || SHOWN_AT_ONCE;
  const groups = [...Map.groupBy(found.slice(0, shown), ({ tierId }) => tierId)];
  const whereIs = ({ booth, expoId, categoryId }: ListedStandFragment): string =>
    joined(booth, namesExpos && nameIn(expos, expoId), nameIn(categories, categoryId));

  function search(q: string, more = {}): void {
    setTyped(q);
    change({ q, ...more });
  }

  if (stands.length === 0) return <Empty icon={Store} text={t('expo.none')} />;
  return (
    <Stack gap="xs">
      <Group gap="xs">
        <SearchInput flex="3 1 260px" prompt={t('expo.search')} value={typed} onType={search} />
        {filters.map(
          ({ name, all, used, chosen }) =>
            used.length > 0 && (
              <NativeSelect
                key={name}
                flex="1 1 140px"
                aria-label={t(`expo.column.${name}`)}
                data={[{ value: '', label: all }, ...choicesOf(used)]}
                value={chosen ?? ''}
                onChange={({ currentTarget }) => change({ [name]: currentTarget.value })}
              />
            ),
        )}
      </Group>
      <Text component="output" size="sm" c="dimmed">
        {t('expo.count', { count: found.length })}
      </Text>
      {found.length === 0 && (
        <Empty icon={SearchX} text={t('expo.noMatch')}>
          <Button variant="default" onClick={() => search('', { category: null, tier: null })}>
            {t('expo.clear')}
          </Button>
        </Empty>
      )}
      {groups.map(([tierId, members]) => (
        <StandGrid
          key={tierId ?? 0}
          title={nameIn(tiers, tierId) ?? (groups.length > 1 ? t('expo.exhibitors') : undefined)}
          rank={tiers.findIndex(({ id }) => id === tierId)}
          stands={members}
          whereIs={whereIs}
        />
      ))}
      {found.length > shown && (
        <Button
          variant="default"
          mx="auto"
          onClick={() => change({ shown: String(shown + SHOWN_AT_ONCE) })}
        >
          {t('app.showMore')}
        </Button>
      )}
    </Stack>
  );
}

export default function ExpoPage(): ReactNode {
  const { t } = useTranslation();
  const { id_expo: asked } = useParams();
  const { data, error, isStale, reload } = useRead(ExpoDirectoryDocument, {}, { offline: true });
  if (!data) return <Waiting error={error} reload={reload} />;
  const lists = data.expoDirectory;
  const expo = lists.expos.find(({ id }) => String(id) === asked);
  const stands = lists.stands.filter(({ expoId }) => !expo || expoId === expo.id);
  const isOneOfMany = lists.expos.length > 1;

  return (
    <Page title={expo?.name ?? t('expo.title')} text={t('expo.text')} width={1160}>
      {isStale && <StaleNote />}
      {isOneOfMany && (
        <Group component="nav" aria-label={t('expo.parts.expos.title')} gap={6} mb="sm">
          {[{ id: 'all', name: t('expo.allExpos') }, ...lists.expos].map(({ id, name }) => {
            const isHere = id === (expo?.id ?? 'all');
            return (
              <Button
                key={id}
                component={Link}
                to={`/expo/${id}`}
                size="xs"
                radius="xl"
                variant={isHere ? 'filled' : 'default'}
                aria-current={isHere ? 'page' : undefined}
              >
                {name}
              </Button>
            );
          })}
        </Group>
      )}
      <Stands key={asked} lists={{ ...lists, stands }} namesExpos={isOneOfMany && !expo} />
    </Page>
  );
}
