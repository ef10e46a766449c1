import { Button, Group, Stack, Text } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportMenu } from '#renderer/domain/ExportMenu.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { Failure, ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { ACCOUNT_LIMITS } from '#shared/accounts.ts';
import { SECOND } from '#shared/time.ts';
import { CodesForm } from './CodesForm.tsx';
import {
  AccreditationCodesDocument,
  SetCodeDisabledDocument,
  type AccreditationCodesQuery,
} from './operations.generated.ts';
import { Row } from './Row.tsx';

type Code = AccreditationCodesQuery['accreditationCodes']['items'][number];

export default function CodesPage(): ReactNode {
  const { t } = useTranslation();
  const [{ search, pages }, setView] = useState({ search: '', pages: [] as string[] });
  const [isAdding, setAdding] = useState(false);
  const after = pages.at(-1);
  const { data, error, reload } = useRead(
    AccreditationCodesDocument,
    { search, after },
    { poll: 15 * SECOND },
  );
  const find = useDebouncedCallback((typed: string) => setView({ search: typed, pages: [] }), 250);
  const list = data?.accreditationCodes;
  if (!list && error) return <Failure error={error} onRetry={reload} />;
  const next = list?.next;

  function close(): void {
    setAdding(false);
    setView({ search, pages: [] });
  }

  return (
    <Page title={t('account.codes.title')} text={t('account.codes.text')} width={900}>
      <Stack>
        <ErrorAlert error={error} />
        <Group gap="xs">
          <Button leftSection={<Plus size={16} />} disabled={!list} onClick={() => setAdding(true)}>
            {t('account.codes.add')}
          </Button>
          <ExportMenu table="codes" params={{ search }} label={t('account.codes.export')} />
          <SearchInput
            flex="1 1 200px"
            prompt={t('account.codes.search')}
            maxLength={ACCOUNT_LIMITS.code}
            onType={find}
          />
        </Group>
        <Panel title={t('account.codes.list')}>
          {!list && <Text c="dimmed">{t('app.loading')}</Text>}
          {list?.items.length === 0 && (
            <Text c="dimmed">{t(search ? 'account.codes.noMatch' : 'account.codes.none')}</Text>
          )}
          {list?.items.map((code) => (
            <CodeRow key={code.id} code={code} />
          ))}
        </Panel>
        <Group justify="center">
          {after && (
            <Button
              variant="default"
              onClick={() => setView({ search, pages: pages.slice(0, -1) })}
            >
              {t('account.codes.newer')}
            </Button>
          )}
          {next && (
            <Button variant="default" onClick={() => setView({ search, pages: [...pages, next] })}>
              {t('account.codes.older')}
            </Button>
          )}
        </Group>
      </Stack>
      {isAdding && list && <CodesForm ticketTypes={list.ticketTypes} onClose={close} />}
    </Page>
  );
}

function CodeRow({ code }: { code: Code }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const timeOf = useEventTime();
  const { id, state, uses, maxUses } = code;
  const disabled = state !== 'disabled';
  const toggle = useAction(() => write(SetCodeDisabledDocument, { id, disabled }));
  const facts = [
    t(`account.codes.state.${state}`),
    code.ticketType,
    t('account.codes.uses', { uses, maxUses }),
    code.expiresAt && t('account.until', { time: timeOf(code.expiresAt) }),
  ];
  return (
    <Row title={<code>{code.code}</code>} detail={facts.filter(Boolean).join(' · ')}>
      {(state === 'active' || state === 'disabled') && (
        <Button size="xs" variant="default" loading={toggle.busy} onClick={() => toggle.run()}>
          {t(disabled ? 'account.codes.disable' : 'account.codes.enable')}
        </Button>
      )}
    </Row>
  );
}
