import { Group, Radio, Stack, Text, ThemeIcon } from '@mantine/core';
import { Columns3, List } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { SavePreferencesDocument } from '#renderer/domain/profile/operations.generated.ts';
import { SettingsForm } from '#renderer/domain/profile/SettingsForm.tsx';
import { PROGRAM_VIEWS, type ProgramView } from '#shared/profile.ts';
import { SettingsPage } from './UserPage.tsx';

const ICONS = { list: <List size={22} />, grid: <Columns3 size={22} /> };

function ViewForm({ saved }: { saved: ProgramView }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [programView, choose] = useState(saved);
  return (
    <SettingsForm onSubmit={() => write(SavePreferencesDocument, { input: { programView } })}>
      <Radio.Group label={t('profile.views.label')} value={programView} onChange={choose}>
        <Stack gap="sm" mt="xs">
          {PROGRAM_VIEWS.map((view) => (
            <Radio.Card key={view} value={view} p="md" bg="var(--mantine-color-body)">
              <Group wrap="nowrap">
                <ThemeIcon variant="light" size={44}>
                  {ICONS[view]}
                </ThemeIcon>
                <Stack gap={0} flex={1}>
                  <Text fw={600}>{t(`profile.views.${view}.label`)}</Text>
                  <Text size="sm" c="dimmed">
                    {t(`profile.views.${view}.text`)}
                  </Text>
                </Stack>
                <Radio.Indicator />
              </Group>
            </Radio.Card>
          ))}
        </Stack>
      </Radio.Group>
    </SettingsForm>
  );
}

export default function ProgramViewPage(): ReactNode {
  return (
    <SettingsPage section="programView">
      {({ programView }) => <ViewForm saved={programView} />}
    </SettingsPage>
  );
}
