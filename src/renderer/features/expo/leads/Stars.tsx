import { Rating, VisuallyHidden, type RatingProps } from '@mantine/core';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const GOLD = 'var(--mantine-color-yellow-7)';

export function StarsInput(props: Pick<RatingProps, 'value' | 'onChange'>): ReactNode {
  const { t } = useTranslation();
  return (
    <Rating
      emptySymbol={<Star size={32} strokeWidth={1.5} color="var(--mantine-color-dimmed)" />}
      fullSymbol={<Star size={32} strokeWidth={1.5} color={GOLD} fill={GOLD} />}
      allowClear
      getSymbolLabel={(count) => t('leads.stars', { count })}
      {...props}
    />
  );
}

export function Stars({ count }: { count: number }): ReactNode {
  const { t } = useTranslation();
  return (
    <span title={t('leads.stars', { count })} style={{ whiteSpace: 'nowrap' }}>
      <VisuallyHidden>{t('leads.stars', { count })}</VisuallyHidden>
      {Array.from({ length: count }, (_, star) => (
        <Star key={star} size={16} color={GOLD} fill={GOLD} aria-hidden />
      ))}
    </span>
  );
}
