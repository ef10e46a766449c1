import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useValues } from '#renderer/domain/fields/use-values.tsx';
import { describeValue } from '#renderer/domain/fields/wording.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import type { DeskSetup, DeskTicket } from '#shared/desk.ts';
import { appliesTo, labelOf, unanswered, valueOf } from '#shared/fields.ts';
import type { Desk } from './desk.ts';

interface Props {
  setup: DeskSetup;
  ticket: DeskTicket;
}

/** A ticket's values: all that staff may see or, beside a verdict, those that are meant for it. */
export function TicketValues({
  setup,
  ticket,
  withVerdict,
}: Props & { withVerdict?: boolean }): ReactNode {
  const { t, i18n } = useTranslation();
  const locale = i18n.language;
  const shown = setup.fields.filter(
    (field) =>
      (!withVerdict || field.atDesk || field.atDoors) &&
      appliesTo(field, ticket.ticketTypeId) &&
      valueOf(ticket.custom, field.key),
  );
  if (shown.length === 0) return null;
  return (
    <Group component="dl" m={0} gap="lg" style={{ rowGap: 4, overflowWrap: 'anywhere' }}>
      {shown.map((field) => (
        <div key={field.key}>
          <Text component="dt" size="sm">
            {labelOf(field, locale)}
          </Text>
          <Text component="dd" m={0} fw={700} size={withVerdict ? 'lg' : 'md'}>
            {describeValue({ t, locale }, setup, field, valueOf(ticket.custom, field.key))}
          </Text>
        </div>
      ))}
    </Group>
  );
}

/** What to ask of someone who has just checked in. The next scan does not wait for it. */
export function CheckInQuestions(props: Props & { desk: Desk; onSaved: () => void }): ReactNode {
  const { setup, ticket, desk, onSaved } = props;
  const { t } = useTranslation();
  const fields = unanswered(setup, ticket);
  const { inputs, check, changes: custom } = useValues(fields, { days: setup.days, asks: true });
  const save = useAction(async () => {
    if (!check() || !custom) return;
    await desk.changeTicket({ ticketId: ticket.id, purpose: 'correction', changes: { custom } });
    onSaved();
  }, 'in-place');
  if (fields.length === 0) return null;
  return (
    <Paper p="sm" c="var(--mantine-color-text)" maw={520}>
      <form
        noValidate
        aria-label={t('desk.ask')}
        onSubmit={(event) => {
          event.preventDefault();
          save.run();
        }}
      >
        <Stack gap="xs">
          <Text fw={700}>{t('desk.ask')}</Text>
          {inputs}
          <ErrorAlert error={save.error} />
          <Button type="submit" mr="auto" disabled={!custom} loading={save.busy}>
            {t('app.save')}
          </Button>
        </Stack>
      </form>
    </Paper>
  );
}
