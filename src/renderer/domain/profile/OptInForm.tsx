import { Paper, Switch } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { isOn, OPT_IN_MODULES, type OptIn } from '#shared/profile.ts';
import { SavePreferencesDocument } from './operations.generated.ts';
import type { OwnProfile } from './own-profile.ts';
import { SettingsForm } from './SettingsForm.tsx';

interface Props {
  profile: OwnProfile;
  /** Those whose module is off are left out. */
  optIns: readonly OptIn[];
  children?: ReactNode;
}

export function OptInForm({ profile, optIns, children }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [input, setInput] = useState<Partial<Record<OptIn, boolean>>>({});
  const offered = optIns.filter((optIn) => isOn(profile.modules, OPT_IN_MODULES[optIn]));
  return (
    <SettingsForm onSubmit={() => write(SavePreferencesDocument, { input })}>
      {offered.map((optIn) => (
        <Paper key={optIn} withBorder p="md">
          <Switch
            size="md"
            labelPosition="left"
            label={t(`profile.optIns.${optIn}.label`)}
            description={t(`profile.optIns.${optIn}.text`)}
            styles={{ body: { justifyContent: 'space-between' }, label: { fontWeight: 600 } }}
            checked={input[optIn] ?? profile[optIn]}
            onChange={({ target }) => setInput({ ...input, [optIn]: target.checked })}
          />
        </Paper>
      ))}
      {children}
    </SettingsForm>
  );
}
