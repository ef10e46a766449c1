import { ActionIcon } from '@mantine/core';
import { Languages } from 'lucide-react';
import { Suspense, use, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { offeredLocales } from '#shared/texts/index.ts';
import { SiteContext } from './site.ts';
import { lazyPart } from './translator.ts';

/** A menu is a tenth of the first page's weight, so it is fetched when it is asked for. */
const LanguageChoices = lazyPart(() => import('./LanguageChoices.tsx'));

export function LanguageMenu(): ReactNode {
  const { t } = useTranslation();
  const [asked, setAsked] = useState(false);
  // The first-run screens have no site yet.
  const locales = offeredLocales(use(SiteContext)?.langs ?? []);
  if (locales.length < 2) return null;

  const button = (
    <ActionIcon
      variant="subtle"
      color="gray"
      size="lg"
      aria-label={t('app.language')}
      aria-haspopup="menu"
      onClick={() => setAsked(true)}
    >
      <Languages size={20} />
    </ActionIcon>
  );
  if (!asked) return button;
  return (
    <Suspense fallback={button}>
      <LanguageChoices locales={locales} button={button} />
    </Suspense>
  );
}
