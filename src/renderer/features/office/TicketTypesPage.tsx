import { Badge, Button, Group, NativeSelect, Paper, Stack, Text, TextInput } from '@mantine/core';
import { Plus, Tickets } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { ticketTypeInput } from '#shared/office.ts';
import { Refusal } from '#shared/refusal.ts';
import { Terms, TermsDialog } from './TypeTerms.tsx';
import {
  RemoveTicketTypeDocument,
  SaveTicketTypeDocument,
  TicketTypeUsesDocument,
  type TicketTypeUsesQuery,
} from './operations.generated.ts';

type TicketType = TicketTypeUsesQuery['ticketTypeUses'][number];

interface DialogProps {
  onClose: () => void;
}

const isInUse = ({ tickets, codes, atKiosk }: TicketType): boolean =>
  tickets + codes > 0 || atKiosk;

function Naming({ type, onClose }: DialogProps & { type?: TicketType }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { editionId } = useSite();
  const form = useCheckedForm({ name: type?.name ?? '' }, ticketTypeInput);
  const variables = { editionId, id: type?.id, ...form.values };
  return (
    <FormDialog
      title={type ? t('office.types.renameOne', { name: type.name }) : t('office.types.add')}
      verb={t('app.save')}
      form={form}
      onSubmit={() => write(SaveTicketTypeDocument, variables)}
      onClose={onClose}
    >
      <TextInput label={t('field.name')} data-autofocus {...form.getInputProps('name')} />
      {type && <Text size="sm">{t('office.types.renameText')}</Text>}
    </FormDialog>
  );
}

function Removal(props: DialogProps & { type: TicketType; others: TicketType[] }): ReactNode {
  const { type, others, onClose } = props;
  const { t } = useTranslation();
  const write = useWrite();
  const [intoId, setIntoId] = useState<number | null>(null);
  const merges = isInUse(type);
  async function remove(): Promise<void> {
    if (merges && !intoId) throw new Refusal('error.type_in_use');
    await write(RemoveTicketTypeDocument, { id: type.id, intoId });
  }
  return (
    <FormDialog
      destructive
      title={t(merges ? 'office.types.mergeOne' : 'office.deleteOne', { name: type.name })}
      verb={t(merges ? 'office.types.merge' : 'office.delete')}
      onSubmit={remove}
      onClose={onClose}
    >
      {merges && (
        <NativeSelect
          label={t('office.types.into')}
          data={[
            { value: '', label: t('office.types.choose') },
            ...others.map(({ id, name }) => ({ value: String(id), label: name })),
          ]}
          onChange={({ currentTarget }) => setIntoId(Number(currentTarget.value) || null)}
        />
      )}
      <Text size="sm">{t(merges ? 'office.types.mergeText' : 'office.types.deleteText')}</Text>
      {type.hasBadge && <Text size="sm">{t('office.types.losesBadge')}</Text>}
    </FormDialog>
  );
}

function Uses({ type }: { type: TicketType }): ReactNode {
  const { t } = useTranslation();
  const uses = [
    type.cancelled > 0 && t('office.types.cancelled', { count: type.cancelled }),
    type.codes > 0 && t('office.types.codes', { count: type.codes }),
    type.hasBadge && t('office.types.ownBadge'),
    type.atKiosk && t('office.types.atKiosk'),
    ...type.checkpoints.map((name) => t('office.types.opens', { name })),
  ];
  return (
    <Group gap={6} mt={2}>
      <Text size="sm" c="dimmed">
        {t('office.types.tickets', { count: type.tickets })}
      </Text>
      {uses.filter(Boolean).map((use, at) => (
        <Badge key={at} variant="default" tt="none" fw={500}>
          {use}
        </Badge>
      ))}
    </Group>
  );
}

function TypeList({ ticketTypeUses: types, deskSetup: edition }: TicketTypeUsesQuery): ReactNode {
  const [termsOf, setTermsOf] = useState<TicketType>();
  const { t } = useTranslation();
  const [open, setOpen] = useState<{ name?: TicketType } | { remove: TicketType }>();
  const dialog = { onClose: () => setOpen(undefined) };
  return (
    <Page title={t('app.menu.ticketTypes')} text={t('office.types.text')} width={900}>
      <Stack gap="xs">
        <Button mr="auto" mb="xs" leftSection={<Plus size={16} />} onClick={() => setOpen({})}>
          {t('office.types.add')}
        </Button>
        {types.length === 0 && (
          <Notice icon={Tickets} title={t('office.types.none')} text={t('office.types.noneText')} />
        )}
        {types.map((type) => (
          <Paper key={type.id} component="section" aria-label={type.name} withBorder p="sm">
            <Group justify="space-between" gap="xs">
              <div style={{ flex: '1 1 240px', minWidth: 0, overflowWrap: 'anywhere' }}>
                <Text fw={650}>{type.name}</Text>
                <Terms {...{ type, edition }} />
                <Uses type={type} />
              </div>
              <Group gap="xs">
                <Button size="xs" variant="default" onClick={() => setTermsOf(type)}>
                  {t('office.types.terms')}
                </Button>
                <Button size="xs" variant="default" onClick={() => setOpen({ name: type })}>
                  {t('office.types.rename')}
                </Button>
                <Button
                  size="xs"
                  variant="default"
                  disabled={isInUse(type) && types.length === 1}
                  onClick={() => setOpen({ remove: type })}
                >
                  {t(isInUse(type) ? 'office.types.merge' : 'office.delete')}
                </Button>
              </Group>
            </Group>
          </Paper>
        ))}
      </Stack>
      {termsOf && (
        <TermsDialog type={termsOf} edition={edition} onClose={() => setTermsOf(undefined)} />
      )}
      {open && 'remove' in open ? (
        <Removal
          type={open.remove}
          others={types.filter(({ id }) => id !== open.remove.id)}
          {...dialog}
        />
      ) : (
        open && <Naming type={open.name} {...dialog} />
      )}
    </Page>
  );
}

export default function TicketTypesPage(): ReactNode {
  const { data, ...read } = useRead(TicketTypeUsesDocument, {});
  if (!data) return <Waiting {...read} />;
  return <TypeList {...data} />;
}
