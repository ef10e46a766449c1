import { Stack, Tabs, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { MailMeForm } from './MailMeForm.tsx';
import { RequestTicketMailDocument } from './operations.generated.ts';

interface Props {
  first: 'code' | 'ticket';
  /** The form that takes a code. */
  children: ReactNode;
}

/** The two ways into an edition. */
export function TicketOrCode({ first, children }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  return (
    <Tabs defaultValue={first}>
      <Tabs.List grow mb="md">
        <Tabs.Tab value="code">{t('account.signUp.withCode')}</Tabs.Tab>
        <Tabs.Tab value="ticket">{t('account.ticket.tab')}</Tabs.Tab>
      </Tabs.List>
      <Tabs.Panel value="code">{children}</Tabs.Panel>
      <Tabs.Panel value="ticket">
        <Stack>
          <Text>{t('account.ticket.text')}</Text>
          <MailMeForm
            purpose="ticket"
            send={(request) => write(RequestTicketMailDocument, { ...request })}
          />
        </Stack>
      </Tabs.Panel>
    </Tabs>
  );
}
