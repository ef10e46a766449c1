import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { SaveMatchmakingDocument } from '#shared/generated/graphql.ts';
import type { OwnProfile } from './own-profile.ts';
import { SettingsForm } from './SettingsForm.tsx';
import { TagField } from './TagField.tsx';

export function MatchmakingForm({ profile }: { profile: OwnProfile }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [tags, setTags] = useState({ seeks: profile.seeks, offers: profile.offers });
  return (
    <SettingsForm onSubmit={() => write(SaveMatchmakingDocument, tags)}>
      {(['seeks', 'offers'] as const).map((kind) => (
        <Panel key={kind} title={t(`profile.matchmaking.${kind}`)}>
          <TagField
            kind={kind}
            value={tags[kind]}
            onChange={(chosen) => setTags({ ...tags, [kind]: chosen })}
          />
        </Panel>
      ))}
    </SettingsForm>
  );
}
