import { ActionIcon, Group } from '@mantine/core';
import { BellRing, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGE_NAMES } from '#renderer/domain/locale.ts';
import { useSite } from '#renderer/domain/site.ts';
import { offeredLocales } from '#shared/texts/index.ts';
import classes from './Kiosk.module.css';
import { BigButton, TARGET } from './Screen.tsx';

interface Props {
  rehearsal: boolean;
  onHelp?: () => void;
  onStaff?: () => void;
  /** Clears a visit's last screen for whoever is next. */
  onDone?: () => void;
}

export function Header({ rehearsal, onHelp, onStaff, onDone }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const { editionName, langs } = useSite();
  return (
    <header className={classes.header}>
      <span className={classes.event}>{editionName}</span>
      {rehearsal && <strong className={classes.rehearsal}>{t('kiosk.rehearsal')}</strong>}
      <Group gap="xs">
        {onStaff && (
          <ActionIcon
            size={TARGET}
            variant="subtle"
            color="gray"
            aria-label={t('kiosk.staff.open')}
            onClick={onStaff}
          >
            <Lock />
          </ActionIcon>
        )}
        {onDone && (
          <BigButton variant="default" onClick={onDone}>
            {t('kiosk.done')}
          </BigButton>
        )}
        {onHelp && (
          <BigButton variant="default" leftSection={<BellRing />} onClick={onHelp}>
            {t('kiosk.help.call')}
          </BigButton>
        )}
        <Group gap="xs" wrap="nowrap">
          {offeredLocales(langs).map((locale) => (
            <BigButton
              key={locale}
              lang={locale}
              variant={locale === i18n.language ? 'filled' : 'default'}
              aria-pressed={locale === i18n.language}
              onClick={() => void i18n.changeLanguage(locale)}
            >
              {LANGUAGE_NAMES[locale]}
            </BigButton>
          ))}
        </Group>
      </Group>
    </header>
  );
}
