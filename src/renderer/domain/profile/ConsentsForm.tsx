import { Anchor, Checkbox, Group, Radio, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { Markdown } from '#renderer/ui/Markdown.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { localeFor } from '#shared/texts/index.ts';
import { SaveConsentsDocument } from './operations.generated.ts';
import type { OwnProfile } from './own-profile.ts';
import { SettingsForm } from './SettingsForm.tsx';

interface Props {
  profile: OwnProfile;
}

function PolicyText({ profile: { consents } }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const { policyTexts, policyUrl } = consents;
  const written = policyTexts.find(({ locale }) => localeFor(locale) === i18n.language);
  return (
    <Stack gap="xs">
      <Markdown text={(written ?? policyTexts[0])?.text ?? t('profile.policy.standard')} />
      {policyUrl && /^https?:\/\//i.test(policyUrl) && (
        <Anchor href={policyUrl} target="_blank" rel="noreferrer" underline="always">
          {t('profile.policy.read')}
        </Anchor>
      )}
    </Stack>
  );
}

export function ConsentsForm({ profile }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const timeOf = useEventTime();
  const { policyVersion, acceptedAt, thirdParty, thirdPartyRequired, sharesDetails } =
    profile.consents;
  const answered = thirdParty ? 'yes' : 'no';
  const form = useForm({
    initialValues: {
      acceptedVersion: acceptedAt === null ? null : policyVersion,
      cookies: thirdParty === null ? '' : answered,
      sharesDetails: sharesDetails === true,
    },
    validate: {
      acceptedVersion: (version) => (version === policyVersion ? null : t('error.consents_needed')),
      cookies(answer) {
        if (thirdPartyRequired && answer !== 'yes') return t('error.third_party_needed');
        return answer === '' ? t('profile.policy.answerCookies') : null;
      },
    },
  });
  const { acceptedVersion, cookies } = form.values;

  async function save(): Promise<void> {
    const sharing = form.isDirty('sharesDetails') ? form.values.sharesDetails : null;
    const answers = { policy: true, thirdParty: cookies === 'yes', sharesDetails: sharing };
    await write(SaveConsentsDocument, { input: { policyVersion, ...answers } });
    form.resetDirty();
  }

  return (
    <SettingsForm form={form} onSubmit={save}>
      <Panel title={t('profile.policy.policy')}>
        <Stack>
          <PolicyText profile={profile} />
          {acceptedAt === null ? (
            <Checkbox
              size="md"
              label={t('profile.policy.accept')}
              error={form.errors.acceptedVersion}
              aria-invalid={Boolean(form.errors.acceptedVersion)}
              checked={acceptedVersion === policyVersion}
              onChange={({ target }) =>
                form.setFieldValue('acceptedVersion', target.checked ? policyVersion : null)
              }
            />
          ) : (
            <Text size="sm" c="dimmed">
              {t('profile.policy.accepted', { version: policyVersion, time: timeOf(acceptedAt) })}
            </Text>
          )}
        </Stack>
      </Panel>
      <Panel title={t('profile.policy.cookies')}>
        <Radio.Group
          label={t(
            thirdPartyRequired ? 'profile.policy.cookiesRequired' : 'profile.policy.cookiesText',
          )}
          labelProps={{ fw: 400 }}
          {...form.getInputProps('cookies')}
        >
          <Group my="xs" gap="xl">
            <Radio size="md" value="yes" label={t('profile.policy.allow')} />
            <Radio size="md" value="no" label={t('profile.policy.refuse')} />
          </Group>
          {form.errors.cookies && <span data-unmet />}
        </Radio.Group>
      </Panel>
      {sharesDetails !== null && (
        <Panel title={t('field.sharesDetails')}>
          <Checkbox
            size="md"
            label={t('profile.policy.share')}
            description={t('profile.policy.shareText')}
            {...form.getInputProps('sharesDetails', { type: 'checkbox' })}
          />
        </Panel>
      )}
    </SettingsForm>
  );
}
