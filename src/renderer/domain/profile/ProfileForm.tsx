import { NativeSelect, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldInput } from '#renderer/domain/fields/FieldInput.tsx';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ImageInput } from '#renderer/domain/ImageInput.tsx';
import { LANGUAGE_NAMES, rememberLocale } from '#renderer/domain/locale.ts';
import { OwnAvatar } from '#renderer/domain/OwnAvatar.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import type { Field } from '#shared/fields.ts';
import { avatarUploadPath, PROFILE_LIMITS, profileSchema } from '#shared/profile.ts';
import type { ProfileDetails } from '#shared/profile.ts';
import { DEFAULT_LOCALE, explain, localeFor, offeredLocales } from '#shared/texts/index.ts';
import { answerTo, readUserFields, unmetFields } from '#shared/user-fields.ts';
import { LinkFields } from './LinkFields.tsx';
import { RemoveAvatarDocument, SaveProfileDocument } from './operations.generated.ts';
import type { OwnProfile } from './own-profile.ts';
import { SettingsForm } from './SettingsForm.tsx';
import { TagField } from './TagField.tsx';

/** Each with what a browser may fill it from. */
const LINES = {
  firstName: 'given-name',
  lastName: 'family-name',
  company: 'organization',
  role: 'organization-title',
  country: 'country-name',
  region: 'address-level1',
  province: 'off',
  city: 'address-level2',
};

function draftOf(profile: OwnProfile, questions: Field[], language: string): ProfileDetails {
  const { firstName, lastName, company, role, biography, industries, interests } = profile;
  const { country, region, province, city } = profile;
  return {
    firstName,
    lastName,
    company,
    role,
    country,
    region,
    province,
    city,
    biography,
    industries,
    interests,
    locale: localeFor(profile.locale ?? language) ?? DEFAULT_LOCALE,
    links: profile.links.map(({ name, url }) => ({ name, url })),
    answers: questions.map((asked) => ({
      question: asked.key,
      answer: answerTo(asked, profile.answers),
    })),
  };
}

export function ProfileForm({ profile }: { profile: OwnProfile }): ReactNode {
  const { t, i18n } = useTranslation();
  const write = useWrite();
  const { editionId, langs } = useSite();

  const fields = { ...readUserFields(profile.userFields), questions: profile.questions };
  const required = new Set<string>(['firstName', 'lastName', ...fields.required]);
  const form = useCheckedForm(draftOf(profile, fields.questions, i18n.language), profileSchema, {
    alsoCheck(values) {
      const unmet = unmetFields(fields, {
        ...values,
        locale: i18n.language,
        avatar: profile.avatar,
      });
      return Object.fromEntries(unmet.map(([path, refusal]) => [path, explain(t, refusal)]));
    },
  });
  const { values } = form;
  // Or saving would take back a language chosen from the menu meanwhile.
  useDidUpdate(
    () => form.setFieldValue('locale', localeFor(i18n.language) ?? DEFAULT_LOCALE),
    [i18n.language],
  );

  async function save(): Promise<void> {
    await write(SaveProfileDocument, form.edit());
    rememberLocale(values.locale);
    form.discard();
    await i18n.changeLanguage(values.locale);
  }

  const lines = (...names: (keyof typeof LINES)[]): ReactNode =>
    names.map((name) => (
      <TextInput
        key={name}
        label={t(`field.${name}`)}
        autoComplete={LINES[name]}
        required={required.has(name)}
        {...form.getInputProps(name)}
      />
    ));

  return (
    <SettingsForm form={form} onSubmit={save}>
      <Panel title={t('profile.form.you')}>
        <Stack>
          <ImageInput
            withCamera
            label={t('field.avatar')}
            path={avatarUploadPath(editionId)}
            preview={<OwnAvatar size={88} />}
            required={required.has('avatar')}
            error={
              !profile.avatar && form.errors.avatar && <span data-unmet>{form.errors.avatar}</span>
            }

            onRemove={profile.avatar ? () => write(RemoveAvatarDocument, {}) : undefined}
          />
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            {lines('firstName', 'lastName', 'company', 'role')}
          </SimpleGrid>
          <Textarea
            label={t('field.biography')}
            description={`${values.biography.length} / ${PROFILE_LIMITS.biography}`}
            inputWrapperOrder={['label', 'input', 'description', 'error']}
            autosize
            minRows={3}
            required={required.has('biography')}
            {...form.getInputProps('biography')}
          />
          <NativeSelect
            label={t('field.locale')}
            data={offeredLocales(langs).map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
            {...form.getInputProps('locale')}
          />
        </Stack>
      </Panel>
      {fields.questions.length > 0 && (
        <Panel title={t('profile.form.questions')} hint={t('profile.form.questionsHint')}>
          <Stack>
            {fields.questions.map((field, index) => (
              <FieldInput
                key={field.key}
                field={field}
                {...form.getInputProps(`answers.${index}.answer`)}
              />
            ))}
          </Stack>
        </Panel>
      )}
      <Panel title={t('profile.form.where')}>
        <SimpleGrid cols={2}>{lines('country', 'region', 'province', 'city')}</SimpleGrid>
      </Panel>
      <Panel title={t('profile.form.topics')}>
        <Stack gap="lg">
          {(['industries', 'interests'] as const).map((kind) => (
            <TagField
              key={kind}
              kind={kind}
              value={values[kind]}
              required={required.has(kind)}
              error={form.errors[kind]}
              onChange={(tags) => form.setFieldValue(kind, tags)}
            />
          ))}
        </Stack>
      </Panel>
      <Panel title={t('field.links')}>
        <LinkFields form={form} />
      </Panel>
    </SettingsForm>
  );
}
