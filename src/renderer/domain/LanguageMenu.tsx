import { ActionIcon, Menu } from '@mantine/core';
import { Check, Languages } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { offeredLocales, type Locale } from '#shared/texts/index.ts';
import { LANGUAGE_NAMES, rememberLocale } from './locale.ts';
import { SiteContext } from './site.ts';

export function LanguageMenu(): ReactNode {
  const { t, i18n } = useTranslation();
  // The first-run screens have no site yet.
  const locales = offeredLocales(use(SiteContext)?.langs ?? []);
  if (locales.length < 2) return null;

  function choose(locale: Locale): void {
    rememberLocale(locale);
    void i18n.changeLanguage(locale);
  }
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" size="lg" aria-label={t('app.language')}>
          <Languages size={20} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        {locales.map((locale) => (
          <Menu.Item
            key={locale}
            lang={locale}
            rightSection={locale === i18n.language && <Check size={16} />}
            onClick={() => choose(locale)}
          >
            {LANGUAGE_NAMES[locale]}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
