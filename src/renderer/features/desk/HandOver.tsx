import { Button, Checkbox, Skeleton, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useCallback, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FormActions } from '#renderer/ui/form/FormActions.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useLive } from '#renderer/ui/use-live.ts';
import type { Verdict } from '#shared/admission/verdicts.ts';
import type { DeskTicket } from '#shared/desk.ts';
import type { Desk } from './desk.ts';

interface Props {
  desk: Desk;
  ticketId: string;
  checkpointId: number | undefined;
  onDone: () => void;
}

const isDue = ({ checkedIn, status }: DeskTicket): boolean => !checkedIn && status === 'valid';

/** Checks in a company's people when one of them collects all their badges. Nothing prints. */
export function HandOver({ desk, ticketId, checkpointId, onDone }: Props): ReactNode {
  const { t } = useTranslation();
  const { value: tickets, error } = useLive(
    useCallback(() => desk.colleagues(ticketId), [desk, ticketId]),
  );
  const [picked, setPicked] = useState<string[]>();
  const [verdicts, setVerdicts] = useState<Record<string, Verdict>>({});
  const due = tickets?.filter((ticket) => isDue(ticket) && !verdicts[ticket.id]) ?? [];
  const chosen = due
    .filter(({ id, hasBadge }) => picked?.includes(id) ?? hasBadge)
    .map(({ id }) => id);

  const handOver = useAction(async () => {
    let admitted = 0;
    for (const id of chosen) {
      const result = await desk.scan({ ticketId: id, checkpointId, mode: 'hand-over' });
      if (result) setVerdicts((known) => ({ ...known, [id]: result.verdict }));
      if (result?.verdict === 'admitted') admitted += 1;
    }
    notifications.show({ message: t('desk.handOver.done', { count: admitted }) });
    // A refusal stays in view, so that its badge is kept back.
    if (admitted === chosen.length) onDone();
  }, 'in-place');

  function stateOf({ id, checkedIn, status, hasBadge }: DeskTicket): string | undefined {
    const verdict = verdicts[id];
    if (verdict) return t(`desk.verdict.${verdict}.title`);
    if (checkedIn) return t('desk.search.checkedIn');
    if (status !== 'valid') return t(`guestList.status.${status}`);
    return hasBadge ? undefined : t('desk.handOver.noBadge');
  }

  return (
    <Stack gap="sm">
      <Text>{t('desk.handOver.hint')}</Text>
      {!tickets && !error && <Skeleton h={80} />}
      <Checkbox.Group value={chosen} onChange={setPicked} aria-label={t('desk.handOver.open')}>
        <Stack gap="xs">
          {tickets
            ?.toSorted((a, b) => a.name.localeCompare(b.name))
            .map((ticket) => (
              <Checkbox
                key={ticket.id}
                value={ticket.id}
                disabled={!due.includes(ticket)}
                label={[ticket.name || t('desk.nameless'), stateOf(ticket)]
                  .filter(Boolean)
                  .join(' · ')}
              />
            ))}
        </Stack>
      </Checkbox.Group>
      <ErrorAlert error={error ?? handOver.error} />
      <FormActions onCancel={onDone}>
        <Button
          disabled={chosen.length === 0}
          loading={handOver.busy}
          onClick={() => handOver.run()}
        >
          {t('desk.handOver.submit', { count: chosen.length })}
        </Button>
      </FormActions>
    </Stack>
  );
}
