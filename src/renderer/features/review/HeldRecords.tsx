import { Checkbox, Group, Paper, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { can } from '#shared/roles.ts';
import { DecideHeldRecordsDocument, type ReviewInboxQuery } from './operations.generated.ts';

type Records = ReviewInboxQuery['heldRecords']['items'];

/** A group for each station and reason, since they are nearly always decided together. */
export function HeldRecords({ records }: { records: Records }): ReactNode {
  const groups = Map.groupBy(records, ({ reason, station }) => `${reason} ${station}`);
  return Array.from(groups, ([key, group]) => <HeldGroup key={key} records={group} />);
}

function HeldGroup({ records }: { records: Records }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const eventTime = useEventTime();
  const decides = can(useViewer().roles, 'organise');
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const all = records.map(({ id }) => id);
  const ids = all.filter((id) => !leftOut.includes(id));
  const [first] = records;
  if (!first) return null;

  const station = first.station ?? t('review.held.noStation');
  function valueOf({ field, value }: Records[number]['changes'][number]): string {
    if (value === null) return t('review.held.emptied');
    if (field === 'status') return t(`guestList.status.${value}`, { defaultValue: value });
    if (field === 'sharesDetails')
      return t(value === 'true' ? 'review.held.yes' : 'review.held.no');
    return field === 'validFrom' || field === 'validUntil' ? eventTime(value) : value;
  }
  const describe = ({ at, type, name, verdict, place, changes }: Records[number]): string =>
    [
      eventTime(at),
      verdict
        ? t(`desk.verdict.${verdict}.title`)
        : t(`review.record.${type}`, { defaultValue: type }),
      name,
      place,
      ...changes.map(
        (change) =>
          `${t(`field.${change.field}`, { defaultValue: change.field })}: ${valueOf(change)}`,
      ),
    ]
      .filter(Boolean)
      .join(' · ');
  const choice = (kind: 'apply' | 'discard' | 'keep' | 'lift'): ReactNode => (
    <ConfirmButton
      size="xs"
      disabled={ids.length === 0}
      label={t(`review.held.${kind}`, { total: ids.length })}
      question={station}
      text={t(`review.held.${kind}Text`)}
      onConfirm={() =>
        write(DecideHeldRecordsDocument, { ids, apply: kind === 'apply' || kind === 'keep' })
      }
    />
  );

  return (
    <Paper component="article" aria-label={station} withBorder p="sm">
      <Checkbox.Group
        label={station}
        description={t(`review.held.reason.${first.reason}`)}
        value={ids}
        onChange={(chosen) => setLeftOut(all.filter((id) => !chosen.includes(id)))}
      >
        <Stack gap={6} my="xs" p={4} mah={260} style={{ overflowY: 'auto' }}>
          {records.map((record) => (
            <Checkbox key={record.id} value={record.id} label={describe(record)} />
          ))}
        </Stack>
      </Checkbox.Group>
      {decides ? (
        <Group gap="xs">
          {choice(first.reason === 'kept-stop' ? 'keep' : 'apply')}
          {choice(first.reason === 'kept-stop' ? 'lift' : 'discard')}
        </Group>
      ) : (
        <Text size="sm">{t('review.held.adminDecides')}</Text>
      )}
    </Paper>
  );
}
