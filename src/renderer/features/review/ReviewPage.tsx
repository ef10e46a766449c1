import { Skeleton, Stack, Text } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChanges } from '#renderer/domain/hub/changes.ts';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { RosterChangedDocument } from '#shared/roster.generated.ts';
import { SECOND } from '#shared/time.ts';
import { ConflictCard } from './ConflictCard.tsx';
import { DuplicateCard } from './DuplicateCard.tsx';
import { HeldRecords } from './HeldRecords.tsx';
import { ReviewInboxDocument } from './operations.generated.ts';

export default function ReviewPage(): ReactNode {
  const { t } = useTranslation();
  const live = useChanges(RosterChangedDocument, 2 * SECOND);
  const { data: inbox, error } = useRead(ReviewInboxDocument, {}, { live, poll: 10 * SECOND });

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
