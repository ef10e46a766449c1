import { Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import classes from './Conversation.module.css';
import { RemoveChatMessageDocument, type ChatMessageFragment } from './operations.generated.ts';

interface Props {
  conversationId: number;
  message: ChatMessageFragment;
  onClose: () => void;
}

export function RemoveDialog({ conversationId, message, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const target = { editionId: useSite().editionId, conversationId, seq: message.seq };
  const remove = (): Promise<unknown> => write(RemoveChatMessageDocument, target);
  return (
    <FormDialog
      title={t('chat.remove.question')}
      verb={t('chat.remove.verb')}
      destructive
      onSubmit={remove}
      onClose={onClose}
    >
      <Paper withBorder p="sm">
        <Text className={classes.body} lineClamp={5}>
          {message.body}
        </Text>
      </Paper>
      <Text>{t('chat.remove.text')}</Text>
    </FormDialog>
  );
}
