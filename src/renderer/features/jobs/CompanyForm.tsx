import { Button, Group, Paper, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useOwnProfile } from '#renderer/domain/profile/own-profile.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useDraft } from '#renderer/ui/use-draft.ts';
import { RequestJobCompanyDocument } from '#shared/generated/graphql.ts';
import type { JobCompanyDetailsFragment } from '#shared/generated/graphql.ts';
import { companySchema, type CompanyDetails } from '#shared/placement.ts';
import { fullName } from '#shared/roster.ts';
import { ValidatedForm } from './ValidatedForm.tsx';

const VERBS = {
  none: 'placement.request.send',
  rejected: 'placement.request.again',
  pending: 'app.save',
  approved: 'app.save',
} as const;

export function CompanyForm({ company }: { company: JobCompanyDetailsFragment | null }): ReactNode {
  const { t } = useTranslation();
  const { profile } = useOwnProfile();
  const { email } = useViewer();
  const write = useWrite();
  const guessed = {
    companyName: profile?.company ?? '',
    managerName: profile ? fullName(profile) : '',
    managerEmail: email,
    phoneNumber: '',
    privacyUrl: '',
  };
  const draft = useDraft<CompanyDetails>(company ?? guessed, companySchema);
  const verb = VERBS[company?.status ?? 'none'];
  const send = useAction(async () => {
    await write(RequestJobCompanyDocument, { input: companySchema.parse(draft.values) });
    draft.reset();
    const message = t(verb === 'app.save' ? 'placement.request.saved' : 'placement.request.sent');
    notifications.show({ color: 'teal', message });
  }, 'in-place');
  return (
    <Paper withBorder p="md" maw={640}>
      <ValidatedForm draft={draft} onValid={send.run}>
        <Stack>
          <TextInput
            label={t('field.companyName')}
            autoComplete="organization"
            disabled={company?.status === 'approved'}
            {...draft.text('companyName')}
          />
          <TextInput
            label={t('field.managerName')}
            autoComplete="name"
            {...draft.text('managerName')}
          />
          <SimpleGrid cols={{ base: 1, sm: 2 }}>
            <TextInput
              type="email"
              label={t('field.managerEmail')}
              {...draft.text('managerEmail')}
            />
            <TextInput type="tel" label={t('field.phoneNumber')} {...draft.text('phoneNumber')} />
          </SimpleGrid>
          <TextInput
            type="url"
            label={t('field.privacyUrl')}
            description={t('placement.request.privacyHint')}
            placeholder="https://"
            {...draft.text('privacyUrl')}
          />
          <ErrorAlert error={send.error} />
          <Group justify="flex-end">
            <Button type="submit" loading={send.busy}>
              {t(verb)}
            </Button>
          </Group>
        </Stack>
      </ValidatedForm>
    </Paper>
  );
}
