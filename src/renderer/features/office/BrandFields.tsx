import { ColorInput, NativeSelect, SimpleGrid, Stack, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PictureField } from '#renderer/domain/PictureField.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { OFFICE_LIMITS, PLATFORM_STYLES, SITE_PICTURES, type SitePicture } from '#shared/office.ts';
import type { SiteDraft } from './drafts.ts';
import { WithPreview } from './SitePreview.tsx';

export function BrandFields({ draft }: { draft: SiteDraft }): ReactNode {
  const { t } = useTranslation();
  const { screenshots } = draft.values;
  const picture = (name: SitePicture): ReactNode => (
    <PictureField
      label={t(`field.${name}`)}
      shape={SITE_PICTURES[name]}
      onDark={name === 'alternativeLogo'}
      {...draft.text(name)}
    />
  );
  return (
    <WithPreview draft={draft}>
      <Panel title={t('office.site.identity')}>
        <Stack gap="sm">
          <TextInput label={t('office.site.name')} required {...draft.text('name')} />
          <TextInput
            label={t('field.claim')}
            description={t('office.site.claimHint')}
            {...draft.text('claim')}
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
              {...draft.text(name)}
            />
          ))}
          <NativeSelect
            label={t('field.platformStyle')}
            data={PLATFORM_STYLES.map((value) => ({ value, label: t(`office.style.${value}`) }))}
            {...draft.text('platformStyle')}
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
        <TextInput label={t('field.shortName')} mb="md" {...draft.text('shortName')} />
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
                draft.set({ screenshots: screenshots.toSpliced(at, 1, next).filter(Boolean) })
              }
            />
          ))}
        </SimpleGrid>
      </Panel>
    </WithPreview>
  );
}

export function CssFields({ draft }: { draft: SiteDraft }): ReactNode {
  const { t } = useTranslation();
  return (
    <WithPreview draft={draft}>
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
              {...draft.text(name)}
            />
          ))}
        </Stack>
      </Panel>
    </WithPreview>
  );
}
