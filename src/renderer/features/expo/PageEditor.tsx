import { Button, Group, Paper, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TabbedForm } from '#renderer/domain/TabbedForm.tsx';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ImageInput } from '#renderer/domain/ImageInput.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { MarkdownField } from '#renderer/ui/MarkdownField.tsx';
import { RowButtons } from '#renderer/ui/RowButtons.tsx';
import { EXPO_LIMITS, standPageInput, standUploadPath, type StandLink } from '#shared/expo.ts';
import { StandLogo } from './StandLogo.tsx';
import { Documents } from './Documents.tsx';
import type { OfficeProps } from './office-props.ts';
import { RemoveStandLogoDocument, SaveStandPageDocument } from './stands.generated.ts';

function Links({
  links,
  errors,
  onChange,
}: {
  links: StandLink[];
  errors: Record<string, ReactNode>;
  onChange: (links: StandLink[]) => void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Stack>
      {links.map((link, at) => (
        // oxlint-disable-next-line react/no-array-index-key -- a link has nothing but its place
        <Group key={at} gap="xs" align="end">
          {(['name', 'url'] as const).map((key) => (
            <TextInput
              key={key}
              flex={key === 'url' ? '3 1 240px' : '1 1 160px'}
              label={t(`profile.links.${key}`)}
              value={link[key]}
              error={errors[`links.${at}.${key}`]}
              onChange={({ currentTarget }) =>
                onChange(links.with(at, { ...link, [key]: currentTarget.value }))
              }
            />
          ))}
          <RowButtons name={link.name} items={links} at={at} onChange={onChange} />
        </Group>
      ))}
      <Button
        variant="default"
        mr="auto"
        leftSection={<Plus size={16} />}
        disabled={links.length >= EXPO_LIMITS.links}
        onClick={() => onChange([...links, { name: '', url: 'https://' }])}
      >
        {t('profile.links.add')}
      </Button>
    </Stack>
  );
}

export function PageEditor(props: OfficeProps): ReactNode {
  const { stand, ids } = props;
  const { t } = useTranslation();
  const write = useWrite();
  const {
    card: { name, summary, logo },
    description,
  } = stand;
  const links = stand.links.map((link) => ({ name: link.name, url: link.url }));
  const form = useCheckedForm({ name, summary, description, links }, standPageInput);
  const words = (
    <Stack>
      <TextInput label={t('expo.column.name')} {...form.getInputProps('name')} />
      <TextInput
        label={t('expo.column.summary')}
        description={t('expo.page.summaryHint')}
        {...form.getInputProps('summary')}
      />
      <MarkdownField
        label={t('expo.column.description')}
        rows={8}
        {...form.getInputProps('description')}
      />
    </Stack>
  );

  return (
    <Stack>
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <Paper withBorder p="md">
          <ImageInput
            label={t('expo.page.logo')}
            path={standUploadPath(ids.editionId, ids.standId, 'logo')}
            preview={<StandLogo logo={logo} size={88} />}

            onRemove={logo ? () => write(RemoveStandLogoDocument, ids) : undefined}
          />
        </Paper>
        <Documents {...props} />
      </SimpleGrid>
      <TabbedForm
        form={form}
        onSubmit={() => write(SaveStandPageDocument, { ...ids, ...form.edit() })}
        tabs={[
          { label: t('expo.page.words'), content: words },
          {
            label: t('expo.stand.links'),
            content: (
              <Links
                links={form.values.links}
                errors={form.errors}
                onChange={(next) => form.setValues({ links: next })}
              />
            ),
          },
        ]}
      />
    </Stack>
  );
}
