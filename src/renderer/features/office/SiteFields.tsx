import { Checkbox, Group, NativeSelect, Select, SimpleGrid, Stack } from '@mantine/core';
import { Switch, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGE_NAMES } from '#renderer/domain/locale.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { LOCALES } from '#shared/texts/index.ts';
import type { SiteDraft, SiteSetup } from './drafts.ts';

const TWO = { base: 1, xs: 2 };

export function ZoneSelect(props: GetInputPropsReturnType): ReactNode {
  const { t } = useTranslation();
  const zones = [...new Set([props.value, ...Intl.supportedValuesOf('timeZone')])];
  return (
    <Select
      label={t('field.timezone')}
      data={zones.map((value) => ({ value, label: value.replaceAll('_', ' ') }))}
      searchable
      allowDeselect={false}
      comboboxProps={{ keepMounted: false }}
      nothingFoundMessage={t('firstRun.noSuchZone')}
      {...props}
    />
  );
}

export function DetailFields({ form, setup }: { form: SiteDraft; setup: SiteSetup }): ReactNode {
  const { t } = useTranslation();
  const { langs, defaultLang } = form.values;
  const offered = LOCALES.filter((locale) => langs.includes(locale));
  const choice = (
    name: 'defaultContainerId' | 'defaultTicketTypeId',
    none: string,
    choices: { id: number; name: string; editionName?: string | null }[],
  ): ReactNode => (
    <NativeSelect
      label={t(`field.${name}`)}
      value={String(form.values[name] ?? '')}
      data={[
        { value: '', label: none },
        ...choices.map((one) => ({
          value: String(one.id),
          label: [one.name, one.editionName].filter(Boolean).join(' · '),
        })),
      ]}
      onChange={({ currentTarget }) =>
        form.setValues({ [name]: Number(currentTarget.value) || null })
      }
    />
  );
  return (
    <Stack maw={720}>
      <Panel title={t('office.site.place')} hint={t('office.site.placeHint')}>
        <Checkbox.Group
          label={t('field.langs')}
          mb="md"
          value={langs}
          error={form.errors.langs}
          onChange={(next) =>
            form.setValues({
              langs: LOCALES.filter((locale) => next.includes(locale)),
              defaultLang: next.includes(defaultLang) ? defaultLang : (next[0] ?? defaultLang),
            })
          }
        >
          <Group my={6}>
            {LOCALES.map((locale) => (
              <Checkbox key={locale} value={locale} label={LANGUAGE_NAMES[locale]} />
            ))}
          </Group>
        </Checkbox.Group>
        <SimpleGrid cols={TWO}>
          <NativeSelect
            label={t('field.defaultLang')}
            data={offered.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
            {...form.getInputProps('defaultLang')}
          />
          <ZoneSelect {...form.getInputProps('timezone')} />
        </SimpleGrid>
      </Panel>
      <Panel title={t('office.site.help')} hint={t('office.site.helpHint')}>
        <SimpleGrid cols={TWO}>
          <TextInput
            type="email"
            label={t('field.supportEmail')}
            {...form.getInputProps('supportEmail')}
          />
          <TextInput type="url" label={t('field.ticketUrl')} {...form.getInputProps('ticketUrl')} />
        </SimpleGrid>
      </Panel>
      <Panel title={t('office.site.defaults')} hint={t('office.site.defaultsHint')}>
        <SimpleGrid cols={TWO}>
          {choice('defaultContainerId', t('office.site.firstEvent'), setup.containers)}
          {choice('defaultTicketTypeId', t('office.site.noType'), setup.ticketTypes)}
        </SimpleGrid>
      </Panel>
    </Stack>
  );
}

const TAGS = [
  ['idGoogleAnalytics4', 'G-ABC123XYZ'],
  ['idGoogleAnalytics', 'UA-123456-1'],
  ['idFacebook', '123456789012345'],
  ['idLinkedin', '1234567'],
] as const;

export function TrackingFields({ form }: { form: SiteDraft }): ReactNode {
  const { t } = useTranslation();
  return (
    <Stack maw={720}>
      <Panel title={t('office.site.counts')} hint={t('office.site.countsHint')}>
        <Stack gap="sm">
          <Switch
            label={t('field.firstPartyAnalytics')}
            {...form.getInputProps('firstPartyAnalytics', { type: 'checkbox' })}
          />
          <Switch
            label={t('field.serverSideTracking')}
            {...form.getInputProps('serverSideTracking', { type: 'checkbox' })}
          />
        </Stack>
      </Panel>
      <Panel title={t('office.site.tags')} hint={t('office.site.tagsHint')}>
        <SimpleGrid cols={TWO}>
          {TAGS.map(([name, example]) => (
            <TextInput
              key={name}
              label={t(`field.${name}`)}
              description={t('office.site.example', { example })}
              {...form.getInputProps(name)}
            />
          ))}
        </SimpleGrid>
      </Panel>
    </Stack>
  );
}
