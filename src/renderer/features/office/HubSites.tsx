import { Button, Group, PasswordInput, Stack, Text, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { LIMITS } from '#shared/limits.ts';
import { hostInput, newSiteInput } from '#shared/office.ts';
import { LOCAL_HOST } from '#shared/site.ts';
import {
  CreateSiteDocument,
  HubSitesDocument,
  ReleaseHostDocument,
  SetSiteHostDocument,
  type HubSitesQuery,
} from './operations.generated.ts';
import { ZoneSelect } from './SiteFields.tsx';
import { DeleteButton } from './DeleteButton.tsx';

type HubSite = HubSitesQuery['hubSites'][number];

function NewSite({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { timezone } = useSite();
  const blank = { name: '', url: '', timezone, adminEmail: useViewer().email, password: '' };
  const form = useCheckedForm(blank, newSiteInput);
  return (
    <FormDialog
      title={t('office.hosts.add')}
      verb={t('office.create')}
      form={form}
      onSubmit={() => write(CreateSiteDocument, { input: form.values })}
      onClose={onClose}
    >
      <Text size="sm">{t('office.hosts.addText')}</Text>
      <TextInput label={t('field.name')} data-autofocus {...form.getInputProps('name')} />
      <TextInput
        label={t('field.url')}
        description={t('office.hosts.hint')}
        {...form.getInputProps('url')}
      />
      <ZoneSelect {...form.getInputProps('timezone')} />
      <TextInput type="email" label={t('field.adminEmail')} {...form.getInputProps('adminEmail')} />
      <PasswordInput
        label={t('field.password')}
        placeholder={t('firstRun.passwordHint', { min: LIMITS.passwordMin })}
        autoComplete="new-password"
        {...form.getInputProps('password')}
      />
    </FormDialog>
  );
}

function NewHost(props: { site: HubSite; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { editionId } = useSite();
  const form = useCheckedForm({ url: props.site.url }, hostInput);
  const variables = { editionId, siteId: props.site.id, ...form.values };
  return (
    <FormDialog
      title={t('office.hosts.change')}
      verb={t('app.save')}
      form={form}
      onSubmit={() => write(SetSiteHostDocument, variables)}
      onClose={props.onClose}
    >
      <Text size="sm">{t('office.hosts.changeText')}</Text>
      <TextInput
        label={t('field.url')}
        description={t('office.hosts.hint')}
        {...form.getInputProps('url')}
      />
    </FormDialog>
  );
}

function SiteList({ sites }: { sites: HubSite[] }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const openSiteId = useSite().id;
  const [open, setOpen] = useState<HubSite | 'new'>();
  const dialog = { onClose: () => setOpen(undefined) };
  return (
    <Stack maw={720} style={{ overflowWrap: 'anywhere' }}>
      <Text size="sm">{t('office.hosts.text')}</Text>
      {sites.map((site) => (
        <Panel key={site.id} title={site.name}>
          <Group justify="space-between" gap="xs">
            <Text mr="auto">{site.url}</Text>
            {site.id !== openSiteId && <DeleteButton what="site" id={site.id} name={site.name} />}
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
