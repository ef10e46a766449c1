import { Badge, Group, Paper, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { VERDICT_LOOKS } from '#renderer/domain/verdict-look.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { LIMITS } from '#shared/limits.ts';
import { DecideConflictDocument, type ConflictFieldsFragment } from './operations.generated.ts';

export function ConflictCard({ conflict }: { conflict: ConflictFieldsFragment }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const eventTime = useEventTime();
  const [note, setNote] = useState('');
  const { scanId, reason, entry, earlier, decision } = conflict;
  const name = conflict.name || t('desk.nameless');
  const describe = ({ at, checkpoint, station, operator }: typeof entry): string =>
    [eventTime(at), checkpoint, station, operator].filter(Boolean).join(' · ');

  const choice = (kind: 'accept' | 'undo'): ReactNode => (
    <ConfirmButton
      size="xs"
      label={t(`review.conflicts.${kind}`)}
      question={name}
      text={t(`review.conflicts.${kind}Text`)}
      onConfirm={() => write(DecideConflictDocument, { scanId, undo: kind === 'undo', note })}
    >
      <TextInput
        data-autofocus
        label={t('review.conflicts.note')}
        maxLength={LIMITS.reason}
        value={note}
        onChange={({ currentTarget }) => setNote(currentTarget.value)}
      />
    </ConfirmButton>
  );

  return (
    <Paper component="article" aria-label={name} withBorder p="sm">
      <Stack gap={4}>
        <Group gap="xs">
          <Text fw={700} dir="auto">
            {name}
          </Text>
          {reason && (
            <Badge bg={VERDICT_LOOKS[reason].colour} c={VERDICT_LOOKS[reason].ink}>
              {t(`desk.verdict.${reason}.title`)}
            </Badge>
          )}
        </Group>
        {earlier && (
          <Text size="sm">{t('review.conflicts.first', { entry: describe(earlier) })}</Text>
        )}
        <Text size="sm">
          {t(earlier ? 'review.conflicts.again' : 'review.conflicts.first', {
            entry: describe(entry),
          })}
        </Text>
        {decision ? (
          <Text size="sm" fw={600}>
            {[
              t(decision === 'undone' ? 'review.decided.undone' : 'review.decided.accepted'),
              conflict.decidedBy,
              conflict.note,
            ]
              .filter(Boolean)
              .join(' · ')}
          </Text>
        ) : (
          <Group gap="xs" mt={4}>
            {choice('accept')}
            {choice('undo')}
          </Group>
        )}
      </Stack>
    </Paper>
  );
}
