import { Rating, VisuallyHidden, type RatingProps } from '@mantine/core';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function StarsInput(props: Pick<RatingProps, 'value' | 'onChange'>): ReactNode {
  const { t } = useTranslation();
  return (
    <Rating
      size="xl"
      color="yellow.7"
      allowClear
      getSymbolLabel={(count) => t('leads.stars', { count })}
      {...props}
    />
  );
}

export function Stars({ count }: { count: number }): ReactNode {
  const { t } = useTranslation();
  const color = 'var(--mantine-color-yellow-7)';
  return (
    <span title={t('leads.stars', { count })} style={{ whiteSpace: 'nowrap' }}>
      <VisuallyHidden>{t('leads.stars', { count })}</VisuallyHidden>
      {Array.from({ length: count }, (_, star) => (
        <Star key={star} size={16} color={color} fill={color} aria-hidden />
      ))}
    </span>
  );
}
