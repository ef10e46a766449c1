import { useApolloClient } from '@apollo/client/react';
import { Button, Stack, Text } from '@mantine/core';
import { UserPlus } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask } from '#renderer/domain/api.ts';
import { useSite } from '#renderer/domain/site.ts';
import { ErrorAlert, Failure } from '#renderer/ui/Failure.tsx';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { usePolled } from '#renderer/ui/use-polled.ts';
import { StaffListDocument } from '#shared/generated/graphql.ts';
import { SECOND } from '#shared/time.ts';
import { InvitationRow } from './InvitationRow.tsx';
import { InviteForm } from './InviteForm.tsx';
import { StaffRow } from './StaffRow.tsx';

export default function StaffPage(): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const { editionId } = useSite();
  const [isInviting, setInviting] = useState(false);
  const load = useCallback(
    () => ask(client, StaffListDocument, { editionId }),
    [client, editionId],
  );
  const { value, error, reload } = usePolled(load, 15 * SECOND);
  if (!value) return error ? <Failure error={error} onRetry={reload} /> : <LoadingScreen />;

  function close(): void {
    setInviting(false);
    reload();
  }

  return (
    <Page title={t('account.staff.title')} text={t('account.staff.text')} width={900}>
      <Stack>
        <ErrorAlert error={error} />
        <Button mr="auto" leftSection={<UserPlus size={16} />} onClick={() => setInviting(true)}>
          {t('account.staff.invite')}
        </Button>
        <Panel title={t('account.staff.pending')}>
          {value.staffInvitations.length === 0 && (
            <Text c="dimmed">{t('account.staff.nonePending')}</Text>
          )}
          {value.staffInvitations.map((invitation) => (
            <InvitationRow key={invitation.id} invitation={invitation} onChange={reload} />
          ))}
        </Panel>
        <Panel title={t('account.staff.people')}>
          {value.staffAccounts.map((member) => (
            <StaffRow key={member.id} member={member} onChange={reload} />
          ))}
        </Panel>
      </Stack>
      {isInviting && <InviteForm onClose={close} />}
    </Page>
  );
}
