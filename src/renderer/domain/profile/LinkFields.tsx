import { ActionIcon, Button, Grid, Group, Input, Stack, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PROFILE_LIMITS, type ProfileDetails } from '#shared/profile.ts';

export function LinkFields({ form }: { form: UseFormReturnType<ProfileDetails> }): ReactNode {
  const { t } = useTranslation();
  const { links } = form.values;
  return (
    <Stack gap="sm">
      {links.map((_link, index) => (
        // oxlint-disable-next-line react/no-array-index-key -- a link has nothing but its place
        <Group key={index} wrap="nowrap" align="flex-start" gap="xs">
          <Grid flex={1} gap="xs">
            <Grid.Col span={{ base: 12, xs: 4 }}>
              <TextInput
                label={t('profile.links.name')}
                placeholder="LinkedIn"
                {...form.getInputProps(`links.${index}.name`)}
              />
            </Grid.Col>
            <Grid.Col span={{ base: 12, xs: 8 }}>
              <TextInput
                type="url"
                label={t('profile.links.url')}
                placeholder="https://"
                {...form.getInputProps(`links.${index}.url`)}
              />
            </Grid.Col>
          </Grid>
          <ActionIcon
            variant="default"
            size={36}
            mt={25}
            aria-label={t('profile.links.remove', { number: index + 1 })}
            onClick={() => form.removeListItem('links', index)}
          >
            <Trash2 size={16} />
          </ActionIcon>
        </Group>
      ))}
      {links.length < PROFILE_LIMITS.links && (
        <Button
          variant="default"
          mr="auto"
          leftSection={<Plus size={16} />}
          onClick={() => form.insertListItem('links', { name: '', url: '' })}
        >
          {t('profile.links.add')}
        </Button>
      )}
      {form.errors.links && (
        <Input.Error data-unmet tabIndex={-1}>
          {form.errors.links}
        </Input.Error>
      )}
    </Stack>
  );
}
