import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { chosenLocale, rememberLocale } from '#renderer/domain/locale.ts';
import { SaveLanguageDocument } from '#renderer/domain/profile/operations.generated.ts';
import type { OwnProfile } from '#renderer/domain/profile/own-profile.ts';
import { localeFor } from '#shared/texts/index.ts';

/** Speaks the account's language after sign-in, and stores one that is then chosen from the menu. */
export function useAccountLanguage(profile: OwnProfile | undefined): void {
  const { i18n } = useTranslation();
  const write = useWrite();
  const stored = localeFor(profile?.locale);

  const apply = useEffectEvent(() => {
    if (!stored) return;
    rememberLocale(stored);
    if (stored !== i18n.language) void i18n.changeLanguage(stored);
  });
  useEffect(() => apply(), [stored]);

  const store = useEffectEvent(() => {
    const locale = chosenLocale();
    if (!profile || !locale || locale === stored) return;
    // If the hub is out of reach, the choice still holds on this device.
    write(SaveLanguageDocument, { locale }).catch(() => null);
  });
  useEffect(() => store(), [i18n.language]);
}
