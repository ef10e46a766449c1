import { Badge, Button, Group, VisuallyHidden } from '@mantine/core';
import { CheckCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useAction } from '#renderer/ui/use-action.tsx';
import { NEWS_LIMITS } from '#shared/news.ts';

interface Props {
  label: string;
  tabs: { to: string; name: string; isCurrent: boolean; unread?: number }[];
  /** Left out while there is nothing to mark. */
  markAll?: () => Promise<unknown>;
}

/** The head of a feed or of the inbox. */
export function Tabs({ label, tabs, markAll }: Props): ReactNode {
  const { t } = useTranslation();
  const mark = useAction(async () => markAll?.());
  const most = NEWS_LIMITS.unreadListed - 1;
  const countOf = (count: number): ReactNode => (
    <Badge color="red.8" size="sm" px={6}>
      <span aria-hidden>{count > most ? `${most}+` : count}</span>
      <VisuallyHidden>{t('app.unread', { count })}</VisuallyHidden>
    </Badge>
  );
  return (
    <Group justify="space-between" gap="xs" mb="md">
      <Group component="nav" aria-label={label} gap={6}>
        {tabs.map(({ to, name, isCurrent, unread }) => (
          <Button
            key={to}
            component={Link}
            to={to}
            size="xs"
            radius="xl"
            variant={isCurrent ? 'filled' : 'default'}
            aria-current={isCurrent ? 'page' : undefined}
            rightSection={unread ? countOf(unread) : undefined}
          >
            {name}
          </Button>
        ))}
      </Group>
      {markAll && (
        <Button
          size="xs"
          variant="default"
          leftSection={<CheckCheck size={16} />}
          loading={mark.busy}
          onClick={() => mark.run()}
        >
          {t('news.markAll')}
        </Button>
      )}
    </Group>
  );
}
