import { Button, Group, NativeSelect, Paper, Stack, Text } from '@mantine/core';
import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportMenu } from '#renderer/domain/ExportMenu.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { describeAction } from '#shared/audit.ts';
import { SECOND } from '#shared/time.ts';
import { AuditChoicesDocument, AuditLogDocument } from './operations.generated.ts';

export default function AuditPage(): ReactNode {
  const { t } = useTranslation();
  const timeOf = useEventTime();
  const [{ action, person }, setFilter] = useState({ action: '', person: '' });
  /** Where each page after the first starts, up to the one that is shown. */
  const [trail, setTrail] = useState<string[]>([]);
  const after = trail.at(-1);
  const variables = { after, action, accountId: Number(person) };
  const { data, error, reload } = useRead(AuditLogDocument, variables, { poll: 15 * SECOND });
  const page = data?.auditLog;
  const choices = useRead(AuditChoicesDocument, {}).data?.auditChoices;

  function narrow(change: { action?: string; person?: string }): void {
    setFilter({ action, person, ...change });
    setTrail([]);
  }
  const actions = (choices?.actions ?? [])
    .map((value) => ({ value, label: describeAction(t, value) }))
    .toSorted((a, b) => a.label.localeCompare(b.label));
  const people = (choices?.people ?? []).map(({ id, name }) => ({ value: `${id}`, label: name }));
  const next = page?.next;

  return (
    <Page title={t('app.menu.audit')} text={t('audit.text')} width={900}>
      <Stack>
        <Group align="flex-end">
          <NativeSelect
            label={t('audit.who')}
            data={[{ value: '', label: t('audit.anyone') }, ...people]}
            value={person}
            onChange={({ target }) => narrow({ person: target.value })}
          />
          <NativeSelect
            label={t('audit.what')}
            data={[{ value: '', label: t('audit.anything') }, ...actions]}
            value={action}
            onChange={({ target }) => narrow({ action: target.value })}
          />
          <ExportMenu
            table="audit"
            params={{ action, accountId: person }}
            label={t('audit.export')}
          />
        </Group>
        {!page && <Waiting error={error} reload={reload} />}
        {page && <ErrorAlert error={error} />}
        {page?.items.length === 0 && (
          <Notice icon={History} title={t('audit.none')} text={t('audit.noneHint')} />
        )}
        <Stack component="ol" gap={6} p={0} m={0} style={{ listStyle: 'none' }}>
          {page?.items.map((entry) => (
            <Paper component="li" key={entry.id} withBorder px="md" py="xs">
              <Text style={{ overflowWrap: 'anywhere' }}>
                {describeAction(t, entry.action)}
                {entry.subject && <b>{`: ${entry.subject}`}</b>}
              </Text>
              <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
                {`${entry.who ?? t(entry.byConsole ? 'audit.console' : 'audit.deleted')} · ${timeOf(entry.at)}`}
              </Text>
            </Paper>
          ))}
        </Stack>
        <Group justify="flex-end" gap="xs">
          {trail.length > 0 && (
            <Button variant="default" onClick={() => setTrail(trail.slice(0, -1))}>
              {t('audit.newer')}
            </Button>
          )}
          {next && (
            <Button variant="default" onClick={() => setTrail([...trail, next])}>
              {t('audit.older')}
            </Button>
          )}
        </Group>
      </Stack>
    </Page>
  );
}
