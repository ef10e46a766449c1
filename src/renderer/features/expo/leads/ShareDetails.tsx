import { Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { WithdrawFromStandDocument } from '#renderer/domain/profile/operations.generated.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { Done } from '#renderer/domain/stand-parts/Done.tsx';
import { LeadSharingDocument, ShareWithStandDocument } from './operations.generated.ts';

export function ShareDetails({ standId }: { standId: number }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const timeOf = useEventTime();
  const variables = { editionId: useSite().editionId, standId };
  const { data, error } = useRead(LeadSharingDocument, variables);
  if (!data) return <ErrorAlert error={error} />;
  const { standName: stand, isOwn, policyVersion, details, sentAt, byScan } = data.leadSharing;

  if (sentAt) {
    return (
      <Panel title={t('leads.share.title')}>
        <Group justify="space-between">
          <Done
            text={t(byScan ? 'leads.share.scanned' : 'leads.share.sent', { time: timeOf(sentAt) })}
          />
          <ConfirmButton
            key="withdraw"
            destructive
            label={t('leads.share.withdraw')}
            question={t('leads.share.withdrawQuestion', { stand })}
            text={t('leads.share.withdrawText')}
            onConfirm={() => write(WithdrawFromStandDocument, variables)}
          />
        </Group>
      </Panel>
    );
  }
  if (isOwn) return null;
  return (
    <Panel title={t('leads.share.title')} hint={t('leads.share.text')}>
      <ConfirmButton
        variant="filled"
        label={t('leads.share.button')}
        question={t('leads.share.question', { stand })}
        text={t('leads.share.consent', { stand })}
        answer={t('leads.share.agree')}
        onConfirm={() => write(ShareWithStandDocument, { ...variables, policyVersion })}
      >
        <Paper withBorder p="sm">
          <Text style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
            {details.join('\n')}
          </Text>
        </Paper>
      </ConfirmButton>
    </Panel>
  );
}
