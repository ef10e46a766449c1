import { Anchor, Checkbox, SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { Panel } from '#renderer/ui/Panel.tsx';
import { OPTIONAL_FIELDS } from '#shared/user-fields.ts';
import type { EditionDraft } from './drafts.ts';

export function ProfileFields({ form }: { form: EditionDraft }): ReactNode {
  const { t } = useTranslation();
  const { requiredFields } = form.values;
  return (
    <Stack maw={820}>
      <Panel title={t('field.requiredFields')} hint={t('office.profile.requiredHint')}>
        <Checkbox.Group
          aria-label={t('field.requiredFields')}
          value={requiredFields}
          onChange={(next) => form.setValues({ requiredFields: next })}
        >
          <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="sm">
            {OPTIONAL_FIELDS.map((field) => (
              <Checkbox key={field} value={field} label={t(`field.${field}`)} />
            ))}
          </SimpleGrid>
        </Checkbox.Group>
      </Panel>
      <Panel title={t('field.questions')} hint={t('office.profile.questionsHint')}>
        <Anchor component={Link} to="/admin/fields" underline="always">
          {t('app.menu.fields')}
        </Anchor>
      </Panel>
    </Stack>
  );
}
