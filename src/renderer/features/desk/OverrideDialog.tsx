import { Button, Group, Modal, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useValidator } from '#renderer/ui/form/use-form.ts';
import { reasonSchema, type DeskTicket } from '#shared/desk.ts';

const formSchema = z.object({ reason: reasonSchema });

interface Props {
  ticket: DeskTicket;
  onAdmit: (reason: string) => void;
  onClose: () => void;
}

export function OverrideDialog({ ticket, onAdmit, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const form = useForm({ initialValues: { reason: '' }, validate: useValidator(formSchema) });
  function submit({ reason }: typeof form.values): void {
    onAdmit(reason);
    onClose();
  }
  return (
    <Modal
      opened
      onClose={onClose}
      withCloseButton={false}
      title={t('desk.override.title', { name: ticket.name || t('desk.nameless') })}
    >
      <form noValidate onSubmit={form.onSubmit(submit)}>
        <TextInput
          data-autofocus
          label={t('field.reason')}
          description={t('desk.override.hint')}
          {...form.getInputProps('reason')}
        />
        <Group justify="flex-end" mt="md">
          <Button variant="default" onClick={onClose}>
            {t('app.cancel')}
          </Button>
          <Button type="submit">{t('desk.override.admit')}</Button>
        </Group>
      </form>
    </Modal>
  );
}
