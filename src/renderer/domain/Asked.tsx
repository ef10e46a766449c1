import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { Failure } from '#renderer/ui/Failure.tsx';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';

export type Reload = () => Promise<unknown>;

interface Props<Data, Variables> {
  query: TypedDocumentNode<Data, Variables>;
  variables: NoInfer<Variables>;
  children: (data: Data, reload: Reload) => ReactNode;
}

function Answer<Data, Variables extends OperationVariables>(
  props: Props<Data, Variables>,
): ReactNode {
  const options = { variables: props.variables, fetchPolicy: 'no-cache' } as const;
  const { data, previousData, error, refetch } = useQuery(
    props.query as TypedDocumentNode<unknown>,
    options,
  );
  const answer = (data ?? previousData) as Data | undefined;
  if (answer) return props.children(answer, () => refetch());
  return error ? <Failure error={error} onRetry={refetch} /> : <LoadingScreen />;
}

/** Asks the hub afresh, and stands in for its content until the first answer. */
export function Asked<Data, Variables extends OperationVariables>(
  props: Props<Data, Variables>,
): ReactNode {
  return <Answer key={JSON.stringify(props.variables)} {...props} />;
}
