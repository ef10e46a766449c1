import { Button, Group, PasswordInput, Stack, Text, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { DraftDialog } from '#renderer/ui/DraftDialog.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useDraft } from '#renderer/ui/use-draft.ts';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { CreateSiteDocument, HubSitesDocument } from '#shared/generated/graphql.ts';
import { ReleaseHostDocument, SetSiteHostDocument } from '#shared/generated/graphql.ts';
import type { HubSitesQuery } from '#shared/generated/graphql.ts';
import { LIMITS } from '#shared/limits.ts';
import { hostInput, newSiteInput } from '#shared/office.ts';
import { LOCAL_HOST } from '#shared/site.ts';
import { ZoneSelect } from './SiteFields.tsx';

type HubSite = HubSitesQuery['hubSites'][number];

function NewSite({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { timezone } = useSite();
  const blank = { name: '', url: '', timezone, adminEmail: useViewer().email, password: '' };
  const draft = useDraft(blank, newSiteInput);
  return (
    <DraftDialog
      title={t('office.hosts.add')}
      verb={t('office.create')}
      draft={draft}
      onSave={() => write(CreateSiteDocument, { input: draft.values })}
      onClose={onClose}
    >
      <Text size="sm">{t('office.hosts.addText')}</Text>
      <TextInput label={t('field.name')} data-autofocus {...draft.text('name')} />
      <TextInput
        label={t('field.url')}
        description={t('office.hosts.hint')}
        {...draft.text('url')}
      />
      <ZoneSelect {...draft.text('timezone')} />
      <TextInput type="email" label={t('field.adminEmail')} {...draft.text('adminEmail')} />
      <PasswordInput
        label={t('field.password')}
        placeholder={t('firstRun.passwordHint', { min: LIMITS.passwordMin })}
        autoComplete="new-password"
        {...draft.text('password')}
      />
    </DraftDialog>
  );
}

function NewHost(props: { site: HubSite; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { editionId } = useSite();
  const draft = useDraft({ url: props.site.url }, hostInput);
  const variables = { editionId, siteId: props.site.id, ...draft.values };
  return (
    <DraftDialog
      title={t('office.hosts.change')}
      verb={t('app.save')}
      draft={draft}
      onSave={() => write(SetSiteHostDocument, variables)}
      onClose={props.onClose}
    >
      <Text size="sm">{t('office.hosts.changeText')}</Text>
      <TextInput
        label={t('field.url')}
        description={t('office.hosts.hint')}
        {...draft.text('url')}
      />
    </DraftDialog>
  );
}

function SiteList({ sites }: { sites: HubSite[] }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [open, setOpen] = useState<HubSite | 'new'>();
  const dialog = { onClose: () => setOpen(undefined) };
  return (
    <Stack maw={720} style={{ overflowWrap: 'anywhere' }}>
      <Text size="sm">{t('office.hosts.text')}</Text>
      {sites.map((site) => (
        <Panel key={site.id} title={site.name}>
          <Group justify="space-between" gap="xs">
            <Text>{site.url}</Text>
            <Button size="xs" variant="default" onClick={() => setOpen(site)}>
              {t('office.hosts.change')}
            </Button>
          </Group>
          {site.aliases.map((url) => (
            <Group key={url} justify="space-between" gap="xs" mt="xs">
              <Text size="sm" c="dimmed">
                {t('office.hosts.also', { url })}
              </Text>
              {url !== LOCAL_HOST && (
                <ConfirmButton
                  destructive
                  size="xs"
                  label={t('office.hosts.release')}
                  question={t('office.hosts.releaseQuestion', { url })}
                  text={t('office.hosts.releaseText')}
                  onConfirm={() => write(ReleaseHostDocument, { url })}
                />
              )}
            </Group>
          ))}
        </Panel>
      ))}
      <Button mr="auto" leftSection={<Plus size={16} />} onClick={() => setOpen('new')}>
        {t('office.hosts.add')}
      </Button>
      {open === 'new' ? <NewSite {...dialog} /> : open && <NewHost site={open} {...dialog} />}
    </Stack>
  );
}

/** For the hub's owner. */
export function HubSites(): ReactNode {
  const { data, ...read } = useRead(HubSitesDocument, {});
  if (!data) return <Waiting {...read} />;
  return <SiteList sites={data.hubSites} />;
}
