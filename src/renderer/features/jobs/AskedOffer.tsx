import type { TypedDocumentNode } from '@apollo/client';
import { Button } from '@mantine/core';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { Notice } from '#renderer/ui/Notice.tsx';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { rowId } from '#shared/inputs.ts';
import { explain } from '#shared/texts/index.ts';

const DEAD_ENDS = new Set(['error.offer_closed', 'error.unknown_job_post', 'error.access_denied']);

interface Props<Data> {
  query: TypedDocumentNode<Data, { editionId: number; id: number }>;
  children: (data: Data) => ReactNode;
}

/** Asks for the offer that the address names, and leads back to the list if it is not there. */
export function AskedOffer<Data>({ query, children }: Props<Data>): ReactNode {
  const { t } = useTranslation();
  const id = rowId.catch(0).parse(Number(useParams().id_job_post));
  const { data, error, reload } = useRead(query, { id });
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
  if (data) return children(data);
  return <Waiting error={error} reload={reload} />;
}
