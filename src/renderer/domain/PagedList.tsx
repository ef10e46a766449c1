import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { Button, Center } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { useRead, type InEdition, type ReadOptions } from './hub/use-read.ts';

/** What a paged query must answer, with an alias if need be. It takes `after`. */
interface Paged<Item> {
  page: { items: Item[]; next?: unknown };
}

interface Props<Item, Variables> extends ReadOptions<unknown> {
  query: TypedDocumentNode<Paged<Item>, Variables>;
  variables: NoInfer<InEdition<Variables>>;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

/** Draws a paged read, with its button for more. */
export function PagedList<Item, Variables extends OperationVariables>({
  query,
  variables,
  empty,
  children,
  ...options
}: Props<Item, Variables>): ReactNode {
  const { t } = useTranslation();
  const read = useRead(query, variables, { ...options, paged: true });
  const more = useAction(read.more);
  if (!read.data) return <Waiting part {...read} />;
  const { items, next } = read.data.page;
  return (
    <>
      {read.isStale && <StaleNote />}
      {items.length === 0 ? empty : children(items)}
      {Boolean(next) && (
        <Center mt="md">
          <Button variant="default" loading={more.busy} onClick={() => more.run()}>
            {t('app.showMore')}
          </Button>
        </Center>
      )}
    </>
  );
}
