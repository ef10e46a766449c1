// What the feeds, the inbox and the organiser's preview are all drawn with.
import { Avatar, Badge, Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { ExternalLink, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { Markdown } from '#renderer/ui/Markdown.tsx';
import { isOutsideLink } from '#shared/outside-links.ts';
import classes from './News.module.css';

/** It names where it leads. */
export function OutsideButton({
  link,
  onClick,
}: {
  link: string;
  onClick?: () => void;
}): ReactNode {
  const { t } = useTranslation();
  if (!isOutsideLink(link)) return null;
  const { host, pathname } = new URL(link);
  return (
    <Button
      component="a"
      href={link}
      target="_blank"
      rel="noreferrer"
      variant="default"
      size="xs"
      maw="100%"
      leftSection={<ExternalLink size={16} />}
      onClick={onClick}
    >
      {t('news.openLink', { place: host || pathname })}
    </Button>
  );
}

interface BylineProps {
  at: string;
  areas?: { id: number; name: string }[];
  isUnread?: boolean;
}

function Byline({ at, areas = [], isUnread }: BylineProps): ReactNode {
  const { t } = useTranslation();
  const time = useEventTime();
  return (
    <Group gap={6}>
      {isUnread && <Badge size="sm">{t('news.new')}</Badge>}
      <Text size="sm" c="dimmed">
        {[time(at), ...areas.map(({ name }) => name)].join(' · ')}
      </Text>
    </Group>
  );
}

interface CardProps extends BylineProps {
  title: ReactNode;
  text: string;
  image?: string | null;
  icon?: string | null;
  /** Shown where there is no icon. */
  sign: LucideIcon;
  children?: ReactNode;
}

export function Card(props: CardProps): ReactNode {
  const { title, text, image, icon, sign: Sign, children, ...byline } = props;
  return (
    <Paper
      component="article"
      withBorder
      className={classes.card}
      data-unread={byline.isUnread || undefined}
    >
      {image && <img src={image} alt="" loading="lazy" className={classes.picture} />}
      <Group p="md" wrap="nowrap" align="flex-start" gap="sm">
        <Avatar src={icon} alt="" radius="md">
          <Sign size={20} />
        </Avatar>
        <Stack gap={4} miw={0} flex={1}>
          <Title order={2} size="h5">
            {title}
          </Title>
          <Byline {...byline} />
          <Text style={{ whiteSpace: 'pre-line' }}>{text}</Text>
          {children && (
            <Group gap="xs" mt={4}>
              {children}
            </Group>
          )}
        </Stack>
      </Group>
    </Paper>
  );
}

interface ArticleProps extends BylineProps {
  title: string;
  message: string;
  image?: string | null;
  link?: string | null;
  /** It is not the page's own heading. */
  isPreview?: boolean;
}

export function Article(props: ArticleProps): ReactNode {
  const { title, message, image, link, isPreview, ...byline } = props;
  return (
    <Paper component="article" withBorder className={classes.card}>
      {image && <img src={image} alt="" className={classes.whole} />}
      <Stack p={isPreview ? 'md' : 'lg'} gap="xs">
        <Title order={isPreview ? 2 : 1} size={isPreview ? 'h4' : 'h2'}>
          {title}
        </Title>
        <Byline {...byline} />
        <Markdown text={message} />
        {link && (
          <Group>
            <OutsideButton link={link} />
          </Group>
        )}
      </Stack>
    </Paper>
  );
}
