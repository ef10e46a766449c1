import { Alert, Text } from '@mantine/core';
import { MailWarning } from 'lucide-react';
import { Duration } from 'luxon';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SECOND } from '#shared/time.ts';
import { useRead } from './hub/use-read.ts';
import { MailStateDocument } from './mail.generated.ts';

interface Props {
  /** Say nothing of a missing server until some mail is waiting for it. */
  onlyIfStuck?: boolean;
  /** How many mails are about to be queued. */
  adding?: number;
}

/** Why mail is not leaving or, before a bulk send, how long it will take. */
export function MailAlert({ onlyIfStuck, adding = 0 }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const state = useRead(MailStateDocument, {}, { poll: 10 * SECOND }).data?.mailState;
  if (!state) return null;
  const { serverSet, trouble, cause, waiting, perMinute } = state;
  if (serverSet && !trouble) {
    const minutes = Math.ceil((waiting + adding) / (perMinute ?? Infinity));
    const time = Duration.fromObject({ minutes }, { locale: i18n.language }).rescale().toHuman();
    return adding > 0 && minutes > 1 && <Text fw={600}>{t('mail.state.takes', { time })}</Text>;
  }
  if (!trouble && onlyIfStuck && waiting === 0) return null;
  return (
    <Alert
      color={trouble ? 'red' : 'yellow'}
      icon={<MailWarning />}
      style={{ overflowWrap: 'anywhere' }}
    >
      {t(`mail.state.${trouble ?? 'noServer'}`)}{' '}
      {waiting > 0 && t('mail.page.waiting', { count: waiting })}
      {cause && (
        <Text size="xs" mt={4}>
          {cause}
        </Text>
      )}
    </Alert>
  );
}
