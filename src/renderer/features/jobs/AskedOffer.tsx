import type { TypedDocumentNode } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import type { Reload } from '#renderer/domain/Asked.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { Failure } from '#renderer/ui/Failure.tsx';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { rowId } from '#shared/inputs.ts';
import { explain } from '#shared/texts/index.ts';

const DEAD_ENDS = new Set(['error.offer_closed', 'error.unknown_job_post', 'error.access_denied']);

interface Props<Data> {
  query: TypedDocumentNode<Data, { editionId: number; id: number }>;
  children: (data: Data, reload: Reload) => ReactNode;
}

/** Asks for the offer that the address names, and leads back to the list if it is not there. */
export function AskedOffer<Data>({ query, children }: Props<Data>): ReactNode {
  const { t } = useTranslation();
  const id = rowId.catch(0).parse(Number(useParams().id_job_post));
  const variables = { editionId: useSite().editionId, id };
  const { data, error, refetch } = useQuery(query as TypedDocumentNode<unknown>, {
    variables,
    // Through the cache, so that the offer's tile follows without its list being fetched again.
    fetchPolicy: 'network-only',
    notifyOnNetworkStatusChange: false,
  });
  if (error && DEAD_ENDS.has(refusalOf(error).code)) {
    return (
      <Notice
        icon={SearchX}
        title={t('placement.offers.title')}
        text={explain(t, refusalOf(error))}
      >
        <Button component={Link} to="/jobs/announces">
          {t('placement.offers.open')}
        </Button>
      </Notice>
    );
  }
  if (data) return children(data as Data, () => refetch().catch(() => null));
  return error ? <Failure error={error} onRetry={refetch} /> : <LoadingScreen />;
}
