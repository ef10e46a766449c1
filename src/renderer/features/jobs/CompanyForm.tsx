import { Paper, SimpleGrid, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useOwnProfile } from '#renderer/domain/profile/own-profile.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { Form } from '#renderer/ui/form/Form.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { companySchema, type CompanyDetails } from '#shared/placement.ts';
import { fullName } from '#shared/roster.ts';
import {
  RequestJobCompanyDocument,
  type JobCompanyDetailsFragment,
} from './operations.generated.ts';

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
  const form = useCheckedForm<CompanyDetails>(company ?? guessed, companySchema);
  const verb = VERBS[company?.status ?? 'none'];
  async function send(): Promise<void> {
    await write(RequestJobCompanyDocument, {
      ...form.edit(),
      input: companySchema.parse(form.values),
    });
    form.discard();
    const message = t(verb === 'app.save' ? 'placement.request.saved' : 'placement.request.sent');
    notifications.show({ color: 'teal', message });
  }
  return (
    <Paper withBorder p="md" maw={640}>
      <Form form={form} verb={t(verb)} button={{ ml: 'auto' }} onSubmit={send}>
        <TextInput
          label={t('field.companyName')}
          autoComplete="organization"
          disabled={company?.status === 'approved'}
          {...form.getInputProps('companyName')}
        />
        <TextInput
          label={t('field.managerName')}
          autoComplete="name"
          {...form.getInputProps('managerName')}
        />
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <TextInput
            type="email"
            label={t('field.managerEmail')}
            {...form.getInputProps('managerEmail')}
          />
          <TextInput
            type="tel"
            label={t('field.phoneNumber')}
            {...form.getInputProps('phoneNumber')}
          />
        </SimpleGrid>
        <TextInput
          type="url"
          label={t('field.privacyUrl')}
          description={t('placement.request.privacyHint')}
          placeholder="https://"
          {...form.getInputProps('privacyUrl')}
        />
      </Form>
    </Paper>
  );
}
