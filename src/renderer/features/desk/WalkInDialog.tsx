import { Alert, Anchor, Button, Checkbox, Modal, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDebouncedValue } from '@mantine/hooks';
import { useCallback, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useValues } from '#renderer/domain/fields/use-values.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FormActions } from '#renderer/ui/form/FormActions.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useLive } from '#renderer/ui/use-live.ts';
import { useValidator } from '#renderer/ui/form/use-form.ts';
import type { DeskSetup } from '#shared/desk.ts';
import { walkInFields } from '#shared/field-values.ts';
import { LIMITS } from '#shared/limits.ts';
import { walkInSchema, type WalkIn } from '#shared/ticket-changes.ts';
import type { Desk } from './desk.ts';
import { NOBODY, PersonFields, TicketTypeField } from './PersonFields.tsx';

const TYPING_PAUSE_MS = 300;
const NAMESAKES_SHOWN = 3;

interface Props {
  desk: Desk;
  setup: DeskSetup;
  onRegistered: (ticketId: string) => void;
  onOpenTicket: (ticketId: string) => void;
  onClose: () => void;
}

export function WalkInDialog({
  desk,
  setup,
  onRegistered,
  onOpenTicket,
  onClose,
}: Props): ReactNode {
  const { t } = useTranslation();
  const statusFor = (typeId?: number | null): WalkIn['status'] =>
    setup.ticketTypes.find(({ id }) => id === typeId)?.price ? 'pending' : 'valid';
  const form = useForm<WalkIn>({
    initialValues: {
      ...NOBODY,
      ticketTypeId: setup.ticketTypes[0]?.id ?? null,
      status: statusFor(setup.ticketTypes[0]?.id),
    },
    validate: useValidator(walkInSchema),
  });
  form.watch('ticketTypeId', ({ value, previousValue }) => {
    if (statusFor(value) !== statusFor(previousValue))
      form.setFieldValue('status', statusFor(value));
  });
  const answers = useValues(walkInFields(setup, form.values.ticketTypeId), {
    days: setup.days,
    asks: true,
  });
  const register = useAction(async (walkIn: WalkIn) => {
    if (!answers.check()) return;
    const { id } = await desk.registerWalkIn({ ...walkIn, custom: answers.changes });
    onClose();
    onRegistered(id);
  }, 'in-place');

  const { firstName, lastName, status } = form.values;
  const typed = firstName && lastName ? `${firstName} ${lastName}`.slice(0, LIMITS.search) : '';
  const [name] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const { value: namesakes = [] } = useLive(
    useCallback(async () => {
      const found = name ? await desk.search({ query: name }) : null;
      return found && !found.loose ? found.items : [];
    }, [desk, name]),
  );

  return (
    <Modal
      opened
      onClose={onClose}
      closeOnClickOutside={false}
      withCloseButton={false}
      title={t('desk.walkIn.title')}
    >
      <form noValidate onSubmit={form.onSubmit((values) => register.run(values))}>
        <Stack gap="sm">
          <PersonFields inputProps={form.getInputProps} />
          <TicketTypeField types={setup.ticketTypes} {...form.getInputProps('ticketTypeId')} />
          {answers.inputs}
          <Checkbox
            label={t('desk.walkIn.unpaid')}
            checked={status === 'pending'}
            onChange={({ currentTarget }) =>
              form.setFieldValue('status', currentTarget.checked ? 'pending' : 'valid')
            }
          />
          {namesakes.length > 0 && (
            <Alert color="yellow" title={t('desk.walkIn.namesakes')}>
              {namesakes.slice(0, NAMESAKES_SHOWN).map((ticket) => (
                <Anchor
                  key={ticket.id}
                  component="button"
                  type="button"
                  display="block"
                  ta="left"
                  c="inherit"
                  underline="always"
                  onClick={() => onOpenTicket(ticket.id)}
                >
                  {[ticket.name, ticket.company, ticket.email].filter(Boolean).join(' · ')}
                </Anchor>
              ))}
            </Alert>
          )}
          <ErrorAlert error={register.error} />
          <FormActions onCancel={onClose}>
            <Button type="submit" loading={register.busy}>
              {t(status === 'valid' ? 'desk.walkIn.submit' : 'desk.walkIn.submitUnpaid')}
            </Button>
          </FormActions>
        </Stack>
      </form>
    </Modal>
  );
}
