import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { matchmakingSchema } from '#shared/profile.ts';
import { SaveMatchmakingDocument } from './operations.generated.ts';
import type { OwnProfile } from './own-profile.ts';
import { SettingsForm } from './SettingsForm.tsx';
import { TagField } from './TagField.tsx';

export function MatchmakingForm({ profile }: { profile: OwnProfile }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm({ seeks: profile.seeks, offers: profile.offers }, matchmakingSchema);
  async function save(): Promise<void> {
    await write(SaveMatchmakingDocument, { ...form.values, was: form.edit().was });
    form.discard();
  }
  return (
    <SettingsForm form={form} onSubmit={save}>
      {(['seeks', 'offers'] as const).map((kind) => (
        <Panel key={kind} title={t(`profile.matchmaking.${kind}`)}>
          <TagField
            kind={kind}
            value={form.values[kind]}
            onChange={(chosen) => form.setFieldValue(kind, chosen)}
          />
        </Panel>
      ))}
    </SettingsForm>
  );
}
