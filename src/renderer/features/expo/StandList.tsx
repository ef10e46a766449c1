import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { Plus, Store } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Empty } from '#renderer/ui/Empty.tsx';
import { useKeptState } from '#renderer/ui/going-back.ts';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { matches, searchable, searchWords } from '#shared/search.ts';
import { joined, nameIn } from './choices.ts';
import { Line } from './Line.tsx';
import { StandLogo } from './StandLogo.tsx';
import { StandDialog } from './StandDialog.tsx';
import {
  DeleteStandDocument,
  type ExpoSetupQuery,
  type ListedStandFragment,
} from './stands.generated.ts';

const SHOWN_AT_ONCE = 50;

export function StandList(props: ExpoSetupQuery): ReactNode {
  const { expos, categories, tiers, stands } = props.expoDirectory;
  const { t } = useTranslation();
  const write = useWrite();
  const [typed, setTyped] = useKeptState('typed', '');
  const [shown, setShown] = useKeptState('shown', SHOWN_AT_ONCE);
  const [edited, setEdited] = useState<{ stand?: ListedStandFragment }>();
  const terms = new Map(props.expoSetup.terms.map((each) => [each.standId, each]));

  function detailOf({ id, booth, expoId, tierId, categoryId }: ListedStandFragment): string {
    const { managers = [], passesNamed: named = 0, passQuota: quota = 0 } = terms.get(id) ?? {};
    const people = managers.map(({ email, accountId, expired }) =>
      accountId ? email : `${email} (${t(expired ? 'expo.team.expired' : 'expo.team.invited')})`,
    );
    return [
      joined(booth, nameIn(expos, expoId), nameIn(tiers, tierId), nameIn(categories, categoryId)),
      joined(
        people.join(', ') || t('expo.admin.noManager'),
        t('expo.admin.passes', { named, quota }),
      ),
    ].join('\n');
  }
  const words = searchWords(typed);
  const found = stands.filter(
    (stand) => words.length === 0 || matches(searchable(stand.name, detailOf(stand)), words),
  );

  return (
    <Stack>
      <Group gap="xs">
        <SearchInput flex="1 1 180px" prompt={t('expo.search')} value={typed} onType={setTyped} />
        {expos.length > 0 ? (
          <Button leftSection={<Plus size={16} />} onClick={() => setEdited({})}>
            {t('expo.admin.add')}
          </Button>
        ) : (
          <Button component={Link} to="/admin/expo?tab=parts">
            {t('expo.parts.expos.add')}
          </Button>
        )}
      </Group>
      {found.length === 0 ? (
        <Empty icon={Store} text={t(stands.length > 0 ? 'expo.noMatch' : 'expo.admin.none')} />
      ) : (
        <Paper withBorder px="md">
          <Text size="sm" c="dimmed" py="xs">
            {t('expo.count', { count: found.length })}
          </Text>
          {found.slice(0, shown).map((stand) => (
            <Line
              key={stand.id}
              title={stand.name}
              detail={detailOf(stand)}
              picture={<StandLogo logo={stand.logo} size={48} />}
            >
              <Button size="xs" variant="default" onClick={() => setEdited({ stand })}>
                {t('expo.edit')}
              </Button>
              <Button
                component={Link}
                to={`/admin/expo?stand=${stand.id}`}
                size="xs"
                variant="default"
              >
                {t('expo.admin.open')}
              </Button>
              <ConfirmButton
                destructive
                size="xs"
                label={t('expo.delete')}
                question={t('expo.admin.deleteQuestion', { name: stand.name })}
                text={t('expo.admin.deleteText')}
                onConfirm={() => write(DeleteStandDocument, { standId: stand.id })}
              />
            </Line>
          ))}
        </Paper>
      )}
      {found.length > shown && (
        <Button variant="default" mx="auto" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
          {t('app.showMore')}
        </Button>
      )}
      {edited && <StandDialog {...props} {...edited} onClose={() => setEdited(undefined)} />}
    </Stack>
  );
}
