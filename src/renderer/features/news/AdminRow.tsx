import { Badge, Button, Group, Modal, Paper, Stack, Text, Title } from '@mantine/core';
import { CalendarClock, CheckCheck, PencilLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { LANGUAGE_NAMES } from '#renderer/domain/locale.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { localeFor } from '#shared/texts/index.ts';
import { ADMIN_PATH } from './address.ts';
import { draftOf } from './draft.ts';
import classes from './News.module.css';
import {
  DeleteAnnouncementDocument,
  SendAnnouncementDocument,
  type AnnouncementFieldsFragment,
} from './operations.generated.ts';
import { Preview } from './Preview.tsx';
import { SendDialog } from './SendDialog.tsx';

const LOOKS = {
  draft: { color: 'gray.7', icon: PencilLine },
  scheduled: { color: 'blue.9', icon: CalendarClock },
  published: { color: 'teal.9', icon: CheckCheck },
};

export function AdminRow({ item }: { item: AnnouncementFieldsFragment }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const time = useEventTime();
  const [dialog, setDialog] = useState<'preview' | 'send'>();
  const close = (): void => setDialog(undefined);
  const { id, kind, status, title, audience, areas, recipients, reads } = item;
  const draft = draftOf(kind, item);
  const { color, icon: Icon } = LOOKS[status];
  const language = localeFor(item.language);
  const facts = [
    t(`news.admin.when.${status}`, {
      time: time(item.sentAt ?? item.scheduledAt ?? item.createdAt),
    }),
    language ? LANGUAGE_NAMES[language] : t('news.admin.allLanguages'),
    audience && t(`account.role.${audience}`),
    ...areas.map(({ name }) => name),
  ];

  const small = { size: 'xs', variant: 'default' } as const;

  return (
    <Paper component="article" withBorder p="md" className={classes.card} aria-label={title}>
      <Group justify="space-between" gap="sm">
        <Stack gap={2} flex="1 1 320px" miw={0}>
          <Group gap="xs">
            <Title order={2} size="h5">
              {title}
            </Title>
            <Badge color={color} leftSection={<Icon size={12} />}>
              {t(`news.admin.status.${status}`)}
            </Badge>
          </Group>
          <Text size="sm" c="dimmed">
            {facts.filter(Boolean).join(' · ')}
          </Text>
          {status === 'published' && (
            <Text size="sm">{t('news.admin.figures', { recipients, reads })}</Text>
          )}
        </Stack>
        <Group gap={6}>
          {status !== 'published' && (
            <Button {...small} onClick={() => setDialog('send')}>
              {t('news.admin.send')}
            </Button>
          )}
          <Button {...small} onClick={() => setDialog('preview')}>
            {t('news.admin.preview')}
          </Button>
          <Button {...small} component={Link} to={`${ADMIN_PATH[kind]}/edit/${id}`}>
            {t('news.admin.edit')}
          </Button>
          <ConfirmButton
            {...small}
            destructive
            label={t('news.admin.delete')}
            question={t('news.admin.deleteQuestion', { title })}
            text={t('news.admin.deleteText')}
            onConfirm={() => write(DeleteAnnouncementDocument, { id })}
          />
        </Group>
      </Group>
      {dialog === 'send' && (
        <SendDialog
          draft={draft}
          onSend={() => write(SendAnnouncementDocument, { id })}
          onClose={close}
        />
      )}
      {dialog === 'preview' && (
        <Modal
          opened
          title={t('news.admin.preview')}
          closeButtonProps={{ 'aria-label': t('news.admin.close') }}
          onClose={close}
        >
          <Preview draft={draft} areas={areas} sentAt={item.sentAt} />
        </Modal>
      )}
    </Paper>
  );
}
