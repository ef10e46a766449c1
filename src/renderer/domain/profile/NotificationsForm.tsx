import { SegmentedControl } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { CATEGORIES, CATEGORY_MODULES, CHANNELS, isOn } from '#shared/profile.ts';
import type { Category, Channel } from '#shared/profile.ts';
import { SavePreferencesDocument } from './operations.generated.ts';
import type { OwnProfile } from './own-profile.ts';
import { SettingsForm } from './SettingsForm.tsx';

export function NotificationsForm({ profile }: { profile: OwnProfile }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [input, setInput] = useState<Partial<Record<Category, Channel>>>({});
  const offered = CATEGORIES.filter((kind) => isOn(profile.modules, CATEGORY_MODULES[kind]));
  if (offered.length === 0) return null;
  return (
    <SettingsForm onSubmit={() => write(SavePreferencesDocument, { input })}>
      {offered.map((category) => (
        <Panel
          key={category}
          title={t(`profile.categories.${category}.label`)}
          hint={t(`profile.categories.${category}.text`)}
        >
          <SegmentedControl
            fullWidth
            color="brand"
            aria-label={t(`profile.categories.${category}.label`)}
            data={CHANNELS.map((value) => ({ value, label: t(`profile.channels.${value}`) }))}
            value={input[category] ?? profile.notifications[category]}
            onChange={(channel) => setInput({ ...input, [category]: channel })}
          />
        </Panel>
      ))}
    </SettingsForm>
  );
}
