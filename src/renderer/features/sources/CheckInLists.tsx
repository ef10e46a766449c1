import { Fieldset, NativeSelect, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { CheckInListsDocument, SetCheckInListDocument } from './operations.generated.ts';

export function CheckInLists({
  id,
  pairs,
}: {
  id: number;
  pairs: { checkpointId: number; listId: number }[];
}): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { data, error } = useRead(CheckInListsDocument, { id }, { steady: true });
  const choose = useAction(
    (checkpointId: number, listId: number | null) =>
      write(SetCheckInListDocument, { id, checkpointId, listId }),
    'in-place',
  );
  const lists =
    data?.sourceCheckInLists.map((list) => ({ value: String(list.id), label: list.name })) ?? [];
  return (
    <Fieldset legend={t('sources.lists')}>
      <Text size="sm" mb="xs">
        {t('sources.listsHint')}
      </Text>
      <ErrorAlert error={choose.error ?? error} />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        {data?.attendancePlan.places.map((place) => (
          <NativeSelect
            key={place.id}
            label={place.name}
            disabled={choose.busy}
            data={[{ value: '', label: t('sources.noList') }, ...lists]}
            value={pairs.find(({ checkpointId }) => checkpointId === place.id)?.listId ?? ''}
            onChange={({ currentTarget }) =>
              choose.run(place.id, Number(currentTarget.value) || null)
            }
          />
        ))}
      </SimpleGrid>
    </Fieldset>
  );
}
