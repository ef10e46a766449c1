import { NativeSelect, SimpleGrid, Stack, Switch } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TabbedForm } from '#renderer/domain/TabbedForm.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { refreshSite } from '#renderer/domain/site-control.ts';
import { BackLink } from '#renderer/ui/BackLink.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { ALL_MODULES, editionInput } from '#shared/office.ts';
import { pagePath } from '#shared/pages.ts';
import { hasModule, MODULE_NEEDS, type Module } from '#shared/site.ts';
import type { EditionDraft } from './drafts.ts';
import { NameAndDays } from './NewEdition.tsx';
import {
  EditionSetupDocument,
  SaveEditionDocument,
  type EditionSetupQuery,
} from './operations.generated.ts';
import { ProfileFields } from './ProfileFields.tsx';
import { TextOverrides } from './TextOverrides.tsx';

const CHANGES = editionInput.partial();

const HOMES = [
  { path: 'timetable', label: 'app.menu.programme', needs: 'TIMETABLE' },
  { path: 'my-agenda', label: 'app.menu.myAgenda', needs: 'TIMETABLE' },
  { path: 'notifications/all', label: 'app.menu.news', needs: 'NEWS' },
  { path: 'people/networking', label: 'app.menu.people', needs: 'NETWORKING' },
  { path: 'expo/all', label: 'app.menu.expo', needs: 'EXPO' },
  { path: 'user/badge', label: 'app.menu.myBadge', needs: null },
  { path: 'user', label: 'app.menu.profile', needs: null },
] as const;

const GROUPS = [
  ['content', ['TIMETABLE', 'PEOPLE_PAGE', 'NEWS', 'ADMIN_AVVISI', 'PUSH']],
  ['networking', ['NETWORKING', 'MATCHMAKING', 'MEETING', 'CHAT', 'VIDEOCHAT', 'CONTACT_EXCHANGE']],
  ['expo', ['EXPO', 'EXPO.benefit', 'EXPO.competition', 'EXPO.rating', 'JOBS']],
] as const;

function Modules({ form }: { form: EditionDraft }): ReactNode {
  const { t } = useTranslation();
  const { modules } = form.values;
  const turn = (module: Module, on: boolean): void =>
    form.setValues({
      modules: ALL_MODULES.filter((one) => (one === module ? on : modules.includes(one))),
    });
  return (
    <SimpleGrid cols={{ base: 1, md: 3 }}>
      {GROUPS.map(([group, members]) => (
        <Panel key={group} title={t(`office.modules.${group}`)}>
          <Stack>
            {members.map((module) => {
              const needs = MODULE_NEEDS[module];
              const lacks = needs && !modules.includes(needs) ? needs : undefined;
              return (
                <Switch
                  key={module}
                  ml={needs ? 'lg' : 0}
                  label={t(`office.module.${module}.name`)}
                  description={
                    lacks
                      ? t('office.modules.needs', { module: t(`office.module.${lacks}.name`) })
                      : t(`office.module.${module}.hint`)
                  }
                  checked={hasModule(modules, [module])}
                  disabled={lacks !== undefined}
                  onChange={({ currentTarget }) => turn(module, currentTarget.checked)}
                />
              );
            })}
          </Stack>
        </Panel>
      ))}
    </SimpleGrid>
  );
}

function Details(props: {
  form: EditionDraft;
  pages: EditionSetupQuery['customPages'];
}): ReactNode {
  const { t } = useTranslation();
  const { modules, defaultHome } = props.form.values;
  const homes = [
    { value: '', label: t('office.editions.homePage') },
    ...HOMES.filter(({ needs }) => !needs || modules.includes(needs)).map(({ path, label }) => ({
      value: path,
      label: t(label),
    })),
    ...props.pages
      .filter(({ kind }) => kind === 'text' || modules.includes('PEOPLE_PAGE'))
      .map((page) => ({ value: pagePath(page).slice(1), label: page.title })),
  ];
  if (!homes.some(({ value }) => value === defaultHome))
    homes.push({ value: defaultHome, label: t('office.editions.otherHome') });
  return (
    <Stack maw={720}>
      <Panel title={t('office.editions.about')}>
        <Stack>
          <NameAndDays text={props.form.getInputProps} />
          <NativeSelect
            label={t('field.defaultHome')}
            description={t('office.editions.homeHint')}
            data={homes}
            {...props.form.getInputProps('defaultHome')}
          />
        </Stack>
      </Panel>
    </Stack>
  );
}

function Form(props: { editionId: number; data: EditionSetupQuery }): ReactNode {
  const { editionId, data } = props;
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm(data.editionSetup, CHANGES, { checksChanges: true });

  async function save(): Promise<void> {
    await write(SaveEditionDocument, {
      ...form.edit(),
      editionId,
      input: CHANGES.parse(form.changes()),
    });
    refreshSite();
  }

  const tabs = [
    { label: t('office.details'), content: <Details form={form} pages={data.customPages} /> },
    { label: t('field.modules'), content: <Modules form={form} /> },
    { label: t('office.profile.tab'), content: <ProfileFields form={form} /> },
    { label: t('office.texts.tab'), content: <TextOverrides form={form} /> },
  ];
  return (
    <Page title={data.editionSetup.name} text={t('office.editions.formText')} width={1100}>
      <BackLink to="/admin/editions" label={t('office.editions.all')} />
      <TabbedForm form={form} tabs={tabs} onSubmit={save} />
    </Page>
  );
}

export function EditionForm({ editionId }: { editionId: number }): ReactNode {
  // Fixed, since a change of language would fetch the form again and empty it.
  const [locale] = useState(useTranslation().i18n.language);
  const { data, ...read } = useRead(EditionSetupDocument, { editionId, locale });
  if (!data) return <Waiting {...read} />;
  return <Form editionId={editionId} data={data} />;
}
