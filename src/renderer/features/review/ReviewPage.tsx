import { useApolloClient } from '@apollo/client/react';
import { Skeleton, Stack, Text } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import { useCallback, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask } from '#renderer/domain/api.ts';
import { watchHub } from '#renderer/domain/watch-hub.ts';
import { useSite } from '#renderer/domain/site.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useLive } from '#renderer/ui/use-live.ts';
import { ReviewInboxDocument, RosterChangedDocument } from '#shared/generated/graphql.ts';
import { SECOND } from '#shared/time.ts';
import { ConflictCard } from './ConflictCard.tsx';
import { DuplicateCard } from './DuplicateCard.tsx';
import { HeldRecords } from './HeldRecords.tsx';

export default function ReviewPage(): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const { editionId } = useSite();
  const { value: inbox, error } = useLive(
    useCallback(() => ask(client, ReviewInboxDocument, { editionId }), [client, editionId]),
    useMemo(
      () => watchHub(client, RosterChangedDocument, { editionId }, { calmMs: 2 * SECOND }),
      [client, editionId],
    ),
  );

  function section(
    name: 'conflicts' | 'duplicates' | 'held' | 'decided',
    { total, items }: { total: number; items: unknown[] },
    content: ReactNode,
  ): ReactNode {
    if (total === 0) return null;
    return (
      <Panel title={t(`review.${name}.title`, { total })} hint={t(`review.${name}.hint`)}>
        <Stack gap="sm">
          {content}
          {total > items.length && (
            <Text c="dimmed">{t('app.andMore', { count: total - items.length })}</Text>
          )}
        </Stack>
      </Panel>
    );
  }

  function content(): ReactNode {
    if (!inbox) return !error && <Skeleton h={160} />;
    const { open, decided, duplicateWalkIns, heldRecords } = inbox;
    const cards = ({ items }: typeof open): ReactNode =>
      items.map((conflict) => <ConflictCard key={conflict.scanId} conflict={conflict} />);
    return (
      <>
        {open.total + duplicateWalkIns.total + heldRecords.total === 0 && (
          <Notice
            icon={CircleCheck}
            title={t('review.empty.title')}
            text={t('review.empty.text')}
          />
        )}
        {section('conflicts', open, cards(open))}
        {section(
          'duplicates',
          duplicateWalkIns,
          duplicateWalkIns.items.map(({ tickets }) => (
            <DuplicateCard key={tickets[1]?.ticket.id} files={tickets} />
          )),
        )}
        {section('held', heldRecords, <HeldRecords records={heldRecords.items} />)}
        {section('decided', decided, cards(decided))}
      </>
    );
  }

  return (
    <Page title={t('app.menu.review')} text={t('review.text')} width={900}>
      <Stack>
        <ErrorAlert error={error} />
        {content()}
      </Stack>
    </Page>
  );
}
