import { Badge, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const MOST_SHOWN = 99;

/** How many things wait behind a menu item, drawn over its icon's corner. */
export function UnreadMark({ count }: { count: number }): ReactNode {
  const { t } = useTranslation();
  if (count === 0) return null;
  return (
    <Badge color="red.8" size="xs" px={5} pos="absolute" top={2} left="var(--foyer-mark-left)">
      <span aria-hidden>{count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}</span>
      <VisuallyHidden>{t('app.unread', { count })}</VisuallyHidden>
    </Badge>
  );
}
