import { Blockquote, Checkbox, Radio, Stack, Text, Textarea } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { PEOPLE_LIMITS, REPORT_REASONS } from '#shared/people.ts';
import { Refusal } from '#shared/refusal.ts';
import { useWrite } from './hub/use-write.ts';
import { ReportPersonDocument, SetPersonBlockedDocument } from './people.generated.ts';

interface Props {
  accountId: number;
  /** What they wrote, to be sent with the report. */
  quote?: string;
  /** Called if they were blocked too. */
  onBlocked?: () => void;
  onClose: () => void;
}

/** The dialog that reports someone to the organisers. It is open for as long as it is rendered. */
export function ReportPerson({ accountId, quote = '', onBlocked, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [chosen, setChosen] = useState('');
  const [details, setDetails] = useState('');
  const [blocks, setBlocks] = useState(false);

  const isReported = useRef(false);
  async function send(): Promise<void> {
    const reason = REPORT_REASONS.find((known) => known === chosen);
    if (!reason) throw new Refusal('error.no_report_reason');

    const excerpt = quote.slice(0, PEOPLE_LIMITS.reportQuote).toWellFormed();
    const report = { accountId, reason, details, quote: excerpt };
    if (!isReported.current) await write(ReportPersonDocument, report);
    // Should the blocking fail, sending again must not report them twice.
    isReported.current = true;
    if (blocks) await write(SetPersonBlockedDocument, { accountId, blocked: true });
    notifications.show({ message: t('people.report.sent') });
    if (blocks) onBlocked?.();
  }

  return (
    <FormDialog
      title={t('people.report.title')}
      verb={t('people.report.send')}
      size="md"
      onSubmit={send}
      onClose={onClose}
    >
      <Text size="sm">{t('people.report.text')}</Text>
      {quote && (
        <Blockquote p="sm" color="gray">
          <Text size="sm" lineClamp={5} style={{ overflowWrap: 'anywhere' }}>
            {quote}
          </Text>
        </Blockquote>
      )}
      <Radio.Group label={t('people.report.reason')} value={chosen} onChange={setChosen}>
        <Stack gap="xs" mt="xs">
          {REPORT_REASONS.map((reason) => (
            <Radio key={reason} value={reason} label={t(`people.reasons.${reason}`)} />
          ))}
        </Stack>
      </Radio.Group>
      <Textarea
        label={t('field.reportDetails')}
        rows={3}
        maxLength={PEOPLE_LIMITS.reportDetails}
        value={details}
        onChange={({ target }) => setDetails(target.value)}
      />
      <Checkbox
        label={t('people.report.block')}
        checked={blocks}
        onChange={({ target }) => setBlocks(target.checked)}
      />
    </FormDialog>
  );
}
