import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import type { Draft } from './draft.ts';
import { AnnouncementReachDocument } from './operations.generated.ts';

interface Props {
  draft: Draft;
  onSend: () => Promise<unknown>;
  onClose: () => void;
}

/** Says how many people it will reach, before it does. */
export function SendDialog({ draft, onSend, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const { data } = useRead(AnnouncementReachDocument, {
    language: draft.language || null,
    audience: draft.audience || null,
  });

  return (
    <FormDialog
      size="md"
      title={t('news.admin.sendQuestion', { title: draft.title })}
      verb={t('news.admin.send')}
      onSubmit={onSend}
      onClose={onClose}
    >
      <Text fw={600} mih="1lh">
        {data && t('news.admin.reach', { count: data.announcementReach })}
      </Text>
      <Text>{t('news.admin.sendText')}</Text>
    </FormDialog>
  );
}
