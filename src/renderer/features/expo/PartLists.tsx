import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { RowButtons } from '#renderer/ui/RowButtons.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { EXPO_PARTS, type ExpoPart } from '#shared/expo.ts';
import type { Named } from './choices.ts';
import { NameDialog } from './NameDialog.tsx';
import {
  type ExpoListsFragment,
  OrderExpoPartsDocument,
  RemoveExpoPartDocument,
  SaveExpoPartDocument,
} from './stands.generated.ts';

function PartList({ part, items }: { part: ExpoPart; items: Named[] }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const list = { editionId: useSite().editionId, part };
  const [edited, setEdited] = useState<Partial<Named>>();
  const [doomed, setDoomed] = useState<Named>();
  const order = useAction((next: Named[]) =>
    write(OrderExpoPartsDocument, { ...list, ids: next.map(({ id }) => id) }),
  );

  return (
    <Panel title={t(`expo.parts.${part}.title`)} hint={t(`expo.parts.${part}.hint`)}>
      <Stack gap="xs">
        {items.map((item, at) => (
          <Group key={item.id} wrap="nowrap" gap="xs">
            <Text fw={600} style={{ overflowWrap: 'anywhere' }}>
              {item.name}
            </Text>
            <RowButtons
              name={item.name}
              items={items}
              at={at}
              onEdit={() => setEdited(item)}
              onChange={(next) => (next.includes(item) ? order.run(next) : setDoomed(item))}
            />
          </Group>
        ))}
        <Button
          variant="default"
          mr="auto"
          leftSection={<Plus size={16} />}
          onClick={() => setEdited({})}
        >
          {t(`expo.parts.${part}.add`)}
        </Button>
      </Stack>
      {edited && (
        <NameDialog
          title={t(edited.id ? 'expo.page.rename' : `expo.parts.${part}.add`)}
          name={edited.name ?? ''}
          onSave={(name) => write(SaveExpoPartDocument, { ...list, id: edited.id, name })}
          onClose={() => setEdited(undefined)}
        />
      )}
      {doomed && (
        <FormDialog
          destructive
          title={t('expo.admin.deleteQuestion', { name: doomed.name })}
          verb={t('expo.delete')}
          onSubmit={() => write(RemoveExpoPartDocument, { ...list, id: doomed.id })}
          onClose={() => setDoomed(undefined)}
        >
          <Text>{t(`expo.parts.${part}.removeText`)}</Text>
        </FormDialog>
      )}
    </Panel>
  );
}

export function PartLists({ lists }: { lists: ExpoListsFragment }): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, lg: 3 }}>
      {EXPO_PARTS.map((part) => (
        <PartList key={part} part={part} items={lists[part]} />
      ))}
    </SimpleGrid>
  );
}
