import type { DocumentNode, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import { Button, Center, Loader, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { useAction } from '#renderer/ui/use-action.ts';

/** What a paged query must answer, with an alias if need be. It takes `after`. */
interface Paged<Item> {
  page: { items: Item[]; next?: string | null };
}

interface Props<Item, Variables> {
  query: TypedDocumentNode<Paged<Item>, Variables>;
  variables: NoInfer<Variables>;
  /** Shows the pages that were loaded before, without asking again. */
  resume?: boolean;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}

/** Stands in for a part of a screen that is loading, or could not be loaded. */
export function Pending({ error, retry }: { error: unknown; retry: () => unknown }): ReactNode {
  const { t } = useTranslation();
  const again = useAction(async () => retry(), 'in-place');
  return (
    <Stack align="center" py="xl">
      <ErrorAlert error={error} />
      {error ? (
        <Button variant="default" loading={again.busy} onClick={() => again.run()}>
          {t('app.retry')}
        </Button>
      ) : (
        <Loader component="output" aria-label={t('app.loading')} />
      )}
    </Stack>
  );
}

/** A list that the hub gives by cursor. Evict its field from the cache to have it fetched again. */
export function PagedList<Item, Variables extends OperationVariables>(
  props: Props<Item, Variables>,
): ReactNode {
  const { t } = useTranslation();
  const query = useQuery(props.query as DocumentNode, {
    variables: props.variables,
    fetchPolicy: props.resume ? 'cache-first' : 'cache-and-network',
    nextFetchPolicy: (_, { reason, initialFetchPolicy }) =>
      reason === 'variables-changed' ? initialFetchPolicy : 'cache-first',
    context: { confidential: true },
  });
  const { error, refetch, fetchMore } = query;
  const page = (query.data as Paged<Item> | undefined)?.page;
  const more = useAction(() =>
    fetchMore({
      variables: { after: page?.next },
      updateQuery(shown, { fetchMoreResult }) {
        const [before, after] = [shown as Paged<Item>, fetchMoreResult as Paged<Item>];
        return { page: { ...after.page, items: [...before.page.items, ...after.page.items] } };
      },
    }),
  );
  const refused = error && refusalOf(error).code !== 'error.hub_unreachable';
  if (!page || refused) return <Pending error={error} retry={refetch} />;
  return (
    <>
      {error && <StaleNote />}
      {page.items.length === 0 ? props.empty : props.children(page.items)}
      {page.next && (
        <Center mt="md">
          <Button variant="default" loading={more.busy} onClick={() => more.run()}>
            {t('app.showMore')}
          </Button>
        </Center>
      )}
    </>
  );
}
