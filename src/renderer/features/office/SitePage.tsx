import { Alert } from '@mantine/core';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TabbedForm } from '#renderer/domain/TabbedForm.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { refreshSite, useWithoutSiteCss } from '#renderer/domain/site-control.ts';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Page } from '#renderer/ui/Page.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { siteInput } from '#shared/office.ts';
import { BrandFields, CssFields } from './BrandFields.tsx';
import type { SiteSetup } from './drafts.ts';
import { HubSites } from './HubSites.tsx';
import { SaveSiteDocument, SiteSetupDocument } from './operations.generated.ts';
import { PolicyFields } from './PolicyFields.tsx';
import { DetailFields, TrackingFields } from './SiteFields.tsx';

const CHANGES = siteInput.partial();

export default function SitePage(): ReactNode {
  useWithoutSiteCss();
  const { data, ...read } = useRead(SiteSetupDocument, {});
  if (!data) return <Waiting {...read} />;
  return <SiteForm setup={data.siteSetup} />;
}

function SiteForm({ setup }: { setup: SiteSetup }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm({ ...setup.values, askAgain: false }, CHANGES, {
    checksChanges: true,
  });

  async function save(): Promise<void> {
    await write(SaveSiteDocument, { ...form.edit(), input: form.changes() });
    refreshSite();
  }

  const tabs = [
    { label: t('office.site.brand'), content: <BrandFields form={form} /> },
    { label: t('office.details'), content: <DetailFields form={form} setup={setup} /> },
    { label: t('office.site.privacy'), content: <PolicyFields form={form} setup={setup} /> },
    { label: t('office.site.tracking'), content: <TrackingFields form={form} /> },
    { label: t('office.site.css'), content: <CssFields form={form} /> },
    ...(setup.ownsHub ? [{ label: t('office.hosts.tab'), content: <HubSites /> }] : []),
  ];
  return (
    <Page title={t('app.menu.site')} text={t('office.site.text')} width={1100}>
      {!setup.runsSite && (
        <Alert icon={<Lock />} mb="md">
          {t('error.site_admins_only')}
        </Alert>
      )}
      <TabbedForm form={form} tabs={tabs} onSubmit={save} readOnly={!setup.runsSite} />
    </Page>
  );
}
