import { ActionIcon, Menu } from '@mantine/core';
import { Check, Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LOCALES, type Locale } from '#shared/texts/index.ts';
import { LANGUAGE_NAMES, rememberLocale } from './locale.ts';

export function LanguageMenu(): ReactNode {
  const { t, i18n } = useTranslation();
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
        {LOCALES.map((locale) => (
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
