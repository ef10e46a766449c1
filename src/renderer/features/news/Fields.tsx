import { Avatar, Checkbox, Group, NativeSelect, SimpleGrid, Stack } from '@mantine/core';
import { Text, Textarea, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { Image } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EventTimeInput } from '#renderer/domain/EventTimeInput.tsx';
import { ImageInput } from '#renderer/domain/ImageInput.tsx';
import { LANGUAGE_NAMES } from '#renderer/domain/locale.ts';
import { useSite } from '#renderer/domain/site.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { lengthOf, pictureUploadPath, TEXT_LIMITS, TYPOLOGIES } from '#shared/news.ts';
import type { PictureUse } from '#shared/news.ts';
import { ROLES } from '#shared/roles.ts';
import { LOCALES } from '#shared/texts/index.ts';
import type { Draft } from './draft.ts';

const USES: PictureUse[] = ['image', 'icon', 'badge'];

interface Props {
  form: UseFormReturnType<Draft>;
}

function Counter({ typed, min = 1, max }: { typed: string; min?: number; max: number }): ReactNode {
  const { t } = useTranslation();
  const length = lengthOf(typed);
  const isShort = min > 1 && length < min;
  return (
    <Text
      span
      inherit
      c={length > max ? 'var(--mantine-color-error)' : undefined}
      fw={length > max ? 700 : undefined}
    >
      {t(isShort ? 'news.admin.missing' : 'news.admin.counter', {
        length,
        max,
        missing: min - length,
      })}
    </Text>
  );
}

export function ContentFields({ form }: Props): ReactNode {
  const { t } = useTranslation();
  const { kind, title, message, typology } = form.values;
  const limits = TEXT_LIMITS[kind];
  const counted = (): ('label' | 'input' | 'description' | 'error')[] => [
    'label',
    'input',
    'description',
    'error',
  ];
  return (
    <Panel title={t('news.admin.content')} hint={t(`news.admin.${kind}.hint`)}>
      <Stack gap="sm">
        <TextInput
          label={t('field.title')}
          inputWrapperOrder={counted()}
          description={<Counter typed={title} max={limits.title} />}
          {...form.getInputProps('title')}
        />
        <Textarea
          label={t('field.message')}
          autosize
          minRows={kind === 'news' ? 6 : 4}
          maxRows={20}
          inputWrapperOrder={counted()}
          description={<Counter typed={message} min={limits.messageMin} max={limits.message} />}
          {...form.getInputProps('message')}
        />
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
          <NativeSelect
            label={t('news.admin.typology')}
            data={TYPOLOGIES.map((value) => ({ value, label: t(`news.admin.${value}`) }))}
            {...form.getInputProps('typology')}
          />
          {typology === 'external' && (
            <TextInput label={t('field.link')} type="url" {...form.getInputProps('link')} />
          )}
        </SimpleGrid>
      </Stack>
    </Panel>
  );
}

export function PictureFields({ form }: Props): ReactNode {
  const { t } = useTranslation();
  const { editionId } = useSite();
  return (
    <Panel title={t('news.admin.pictures')}>
      {USES.map((use) => (
        <ImageInput
          key={use}
          label={t(`news.admin.${use}`)}
          path={pictureUploadPath(editionId, use)}
          preview={
            <Avatar src={form.values[use]?.url} alt="" size={64} radius="md">
              <Image size={24} />
            </Avatar>
          }
          onUploaded={(id, url = '') => form.setFieldValue(use, { id, url })}
          onRemove={form.values[use] ? async () => form.setFieldValue(use, null) : undefined}
        />
      ))}
    </Panel>
  );
}

interface DeliveryProps extends Props {
  areas: { id: number; name: string }[];
  isSent: boolean;
}

export function DeliveryFields({ form, areas, isSent }: DeliveryProps): ReactNode {
  const { t } = useTranslation();
  const { timezone } = useSite();
  return (
    <Panel title={t('news.admin.delivery')} hint={t('news.admin.languageHint')}>
      <Stack gap="sm">
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
          <NativeSelect
            label={t('news.admin.language')}
            disabled={isSent}
            data={[
              { value: '', label: t('news.admin.allLanguages') },
              ...LOCALES.map((value) => ({ value, label: LANGUAGE_NAMES[value] })),
            ]}
            {...form.getInputProps('language')}
          />
          <NativeSelect
            label={t('field.audience')}
            disabled={isSent}
            data={[
              { value: '', label: t('news.admin.everyone') },
              ...ROLES.map((value) => ({ value, label: t(`account.role.${value}`) })),
            ]}
            {...form.getInputProps('audience')}
          />
        </SimpleGrid>
        {areas.length > 0 && (
          <Checkbox.Group label={t('field.areaIds')} {...form.getInputProps('areaIds')}>
            <Group mt={6}>
              {areas.map(({ id, name }) => (
                <Checkbox key={id} value={String(id)} label={name} />
              ))}
            </Group>
          </Checkbox.Group>
        )}
        {!isSent && (
          <EventTimeInput
            label={t('field.scheduledAt')}
            description={t('news.admin.scheduleHint', { zone: timezone })}
            value={form.values.scheduledAt}
            error={form.errors.scheduledAt}
            onChange={(at) => form.setFieldValue('scheduledAt', at)}
          />
        )}
      </Stack>
    </Panel>
  );
}
