import { ColorInput, NativeSelect, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PictureField } from '#renderer/domain/PictureField.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { OFFICE_LIMITS, PLATFORM_STYLES, SITE_PICTURES, type SitePicture } from '#shared/office.ts';
import type { SiteDraft } from './drafts.ts';
import { WithPreview } from './SitePreview.tsx';

export function BrandFields({ form }: { form: SiteDraft }): ReactNode {
  const { t } = useTranslation();
  const { screenshots } = form.values;
  const picture = (name: SitePicture): ReactNode => (
    <PictureField
      label={t(`field.${name}`)}
      shape={SITE_PICTURES[name]}
      onDark={name === 'alternativeLogo'}
      {...form.getInputProps(name)}
    />
  );
  return (
    <WithPreview form={form}>
      <Panel title={t('office.site.identity')}>
        <Stack gap="sm">
          <TextInput label={t('office.site.name')} required {...form.getInputProps('name')} />
          <TextInput
            label={t('field.claim')}
            description={t('office.site.claimHint')}
            {...form.getInputProps('claim')}
          />
        </Stack>
      </Panel>
      <Panel title={t('office.site.colours')} hint={t('office.site.coloursHint')}>
        <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="sm">
          {(['primaryColor', 'secondaryColor', 'themeColor'] as const).map((name) => (
            <ColorInput
              key={name}
              label={t(`field.${name}`)}
              placeholder={name === 'themeColor' ? t('field.primaryColor') : undefined}
              withEyeDropper={false}
              fixOnBlur={false}
              {...form.getInputProps(name)}
            />
          ))}
          <NativeSelect
            label={t('field.platformStyle')}
            data={PLATFORM_STYLES.map((value) => ({ value, label: t(`office.style.${value}`) }))}
            {...form.getInputProps('platformStyle')}
          />
        </SimpleGrid>
      </Panel>
      <Panel title={t('office.site.logos')} hint={t('office.site.logosHint')}>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          {picture('mainLogo')}
          {picture('alternativeLogo')}
          {picture('favicon')}
        </SimpleGrid>
      </Panel>
      <Panel title={t('office.site.installed')} hint={t('office.site.installedHint')}>
        <TextInput label={t('field.shortName')} mb="md" {...form.getInputProps('shortName')} />
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          {picture('appIcon')}
          {picture('maskableIcon')}
          {[...screenshots, ''].slice(0, OFFICE_LIMITS.screenshots).map((path, at) => (
            <PictureField
              key={path}
              label={t('office.site.screenshot', { number: at + 1 })}
              shape="large"
              value={path}
              onChange={(next) =>
                form.setValues({ screenshots: screenshots.toSpliced(at, 1, next).filter(Boolean) })
              }
            />
          ))}
        </SimpleGrid>
      </Panel>
    </WithPreview>
  );
}

export function CssFields({ form }: { form: SiteDraft }): ReactNode {
  const { t } = useTranslation();
  return (
    <WithPreview form={form}>
      <Panel title={t('office.site.ownCss')} hint={t('office.site.cssHint')}>
        <Stack>
          {(['customCss', 'platformCss'] as const).map((name) => (
            <Textarea
              key={name}
              label={t(`field.${name}`)}
              rows={10}
              resize="vertical"
              spellCheck={false}
              styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
              {...form.getInputProps(name)}
            />
          ))}
        </Stack>
      </Panel>
    </WithPreview>
  );
}
