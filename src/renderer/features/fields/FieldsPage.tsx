import { Alert, Badge, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { ListPlus, Plus, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EditionFieldsDocument } from '#renderer/domain/fields/operations.generated.ts';
import type { EditionFieldsQuery } from '#renderer/domain/fields/operations.generated.ts';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { FIELD_SWITCHES, labelOf, plainColumn } from '#shared/fields.ts';
import { FieldForm } from './FieldForm.tsx';
import { RemoveFieldDocument } from './operations.generated.ts';
import { suggestedFor } from './suggest.ts';

type Use = EditionFieldsQuery['fieldUses'][number];

export default function FieldsPage(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { data, ...read } = useRead(EditionFieldsDocument, {});
  const [open, setOpen] = useState<{ action: 'edit' | 'remove'; key: string }>();
  if (!data) return <Waiting {...read} />;
  const { fieldUses: uses, deskSetup } = data;
  const chosen = uses.find(({ field }) => field.key === open?.key);
  const close = (): void => setOpen(undefined);
  return (
    <Page title={t('app.menu.fields')} text={t('fields.text')} width={900}>
      <Stack gap="xs">
        <Button
          mr="auto"
          mb="xs"
          leftSection={<Plus size={16} />}
          onClick={() => setOpen({ action: 'edit', key: '' })}
        >
          {t('fields.add')}
        </Button>
        {uses.length === 0 && (
          <Notice icon={ListPlus} title={t('fields.none')} text={t('fields.noneText')} />
        )}
        {uses.map((use) => (
          <FieldCard
            key={use.field.key}
            use={use}
            onAction={(action) => setOpen({ action, key: use.field.key })}
          />
        ))}
      </Stack>
      {open?.action === 'edit' && (
        <FieldForm
          field={chosen?.isSetUp ? chosen.field : suggestedFor(plainColumn(open.key))}
          isSetUp={chosen?.isSetUp ?? false}
          ticketTypes={deskSetup.ticketTypes}
          onClose={close}
        />
      )}
      {open?.action === 'remove' && (
        <FormDialog
          destructive
          title={t('fields.removeOne', { name: open.key })}
          verb={t('fields.remove')}
          onSubmit={() => write(RemoveFieldDocument, { key: open.key })}
          onClose={close}
        >
          <Text size="sm">{t('fields.removeText')}</Text>
        </FormDialog>
      )}
    </Page>
  );
}

function FieldCard(props: { use: Use; onAction: (action: 'edit' | 'remove') => void }): ReactNode {
  const { use, onAction } = props;
  const { field, isSetUp, filled, misfits, examples } = use;
  const { t, i18n } = useTranslation();
  const name = labelOf(field, i18n.language);
  const switches = FIELD_SWITCHES.filter((one) => isSetUp && one !== 'personal' && field[one]);
  return (
    <Paper component="section" aria-label={name} withBorder p="sm">
      <Group justify="space-between" gap="xs">
        <div style={{ flex: '1 1 240px', minWidth: 0, overflowWrap: 'anywhere' }}>
          <Text fw={650}>{name}</Text>
          <Group gap={6} mt={2}>
            <Text size="sm" c="dimmed">
              {isSetUp ? t(`fields.type.${field.type}`) : t('fields.notSetUp')}
              {' · '}
              {t('fields.filled', { count: filled })}
            </Text>
            {switches.map((one) => (
              <Badge key={one} variant="default" tt="none" fw={500}>
                {t(`field.${one}`)}
              </Badge>
            ))}
          </Group>
        </div>
        <Group gap="xs" wrap="nowrap">
          <Button size="xs" variant="default" onClick={() => onAction('edit')}>
            {t(isSetUp ? 'fields.edit' : 'fields.setUp')}
          </Button>
          {isSetUp && (
            <Button size="xs" variant="default" onClick={() => onAction('remove')}>
              {t('fields.remove')}
            </Button>
          )}
        </Group>
      </Group>
      {misfits > 0 && (
        <Alert
          mt="xs"
          color="orange"
          icon={<TriangleAlert />}
          title={t('fields.misfits', { count: misfits })}
        >
          {examples.map((example, at) => (
            <Text key={at} size="sm" style={{ overflowWrap: 'anywhere' }}>
              {t('fields.example', { ...example })}
            </Text>
          ))}
          <Text size="sm" mt={4}>
            {t(field.type === 'days' ? 'fields.misfitDays' : 'fields.misfitText')}
          </Text>
        </Alert>
      )}
    </Paper>
  );
}
