import { Menu } from '@mantine/core';
import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Locale } from '#shared/texts/index.ts';
import { LANGUAGE_NAMES, rememberLocale } from './locale.ts';

interface Props {
  locales: readonly Locale[];
  button: ReactElement;
}

export default function LanguageChoices({ locales, button }: Props): ReactNode {
  const { i18n } = useTranslation();
  function choose(locale: Locale): void {
    rememberLocale(locale);
    void i18n.changeLanguage(locale);
  }
  return (
    <Menu position="bottom-end" defaultOpened>
      <Menu.Target>{button}</Menu.Target>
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
