import { Avatar, Group, Paper, Stack, Text } from '@mantine/core';
import { Bell, Megaphone } from 'lucide-react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSite } from '#renderer/domain/site.ts';
import { summaryOf } from '#shared/push.ts';
import { toIso } from '#shared/time.ts';
import type { Draft } from './draft.ts';
import classes from './News.module.css';
import { Article, Card, OutsideButton } from './parts.tsx';

interface Props {
  draft: Draft;
  areas: { id: number; name: string }[];
  sentAt?: string | null;
}

/** Drawn with the attendee's own parts. The notification is a sketch: each system has its own look. */
export function Preview({ draft: typed, areas, sentAt }: Props): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const draft = useDeferredValue(typed);
  const [now] = useState(Date.now);
  const title = draft.title.trim() || t('news.admin.sampleTitle');
  const message = draft.message.trim() || t('news.admin.sampleMessage');
  const link = draft.typology === 'external' ? draft.link.trim() : null;
  const image = draft.image?.url;
  const shared = { title, image, at: sentAt ?? toIso(draft.scheduledAt ?? now) };
  const caption = { size: 'xs', fw: 700, c: 'dimmed', tt: 'uppercase' } as const;

  return (
    <Stack gap="xs">
      <Text {...caption}>{t('news.admin.asNotification')}</Text>
      <Paper withBorder shadow="sm" radius="lg" className={classes.card}>
        <Group p="sm" gap="sm" wrap="nowrap" align="flex-start">
          <Stack gap={2} flex={1} miw={0}>
            <Group gap={6} wrap="nowrap">
              <Avatar src={draft.badge?.url} alt="" size={18}>
                <Bell size={12} />
              </Avatar>
              <Text size="xs" c="dimmed" truncate>
                {site.name}
              </Text>
            </Group>
            <Text size="sm" fw={700}>
              {title}
            </Text>
            <Text size="sm">{summaryOf(message)}</Text>
          </Stack>
          {draft.icon && <Avatar src={draft.icon.url} alt="" radius="md" size={44} />}
        </Group>
        {image && <img src={image} alt="" className={classes.picture} />}
      </Paper>

      <Text {...caption} mt="sm">
        {t('news.admin.inApp')}
      </Text>
      {draft.kind === 'news' ? (
        <Article
          isPreview
          {...shared}
          message={message}
          link={link}
          areas={areas.filter(({ id }) => draft.areaIds.includes(String(id)))}
        />
      ) : (
        <Card {...shared} text={message} icon={draft.icon?.url} sign={Megaphone}>
          {link && <OutsideButton link={link} />}
        </Card>
      )}
    </Stack>
  );
}
