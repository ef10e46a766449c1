import { useApolloClient } from '@apollo/client/react';
import { Alert, Skeleton } from '@mantine/core';
import { CloudOff } from 'lucide-react';
import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Failure } from '#renderer/ui/Failure.tsx';
import * as api from '#shared/generated/graphql.ts';
import { MINUTE, SECOND } from '#shared/time.ts';
import { ask } from './api.ts';
import { useOfflineQuery } from './offline.ts';
import { toProgramme, type Programme } from './programme.ts';
import { useSite } from './site.ts';
import { watchHub } from './watch-hub.ts';

/** Gives its content the edition's programme, live, or as it last was if the hub is out of reach. */
export function WithProgramme({
  children,
}: {
  children: (programme: Programme, reload: () => void) => ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const { editionId, timezone } = useSite();
  const { data, error, isStale, refetch } = useOfflineQuery(
    api.ProgrammeDocument,
    { editionId },
    'cache-first',
  );
  const programme = useMemo(() => data && toProgramme(data.programme, timezone), [data, timezone]);

  /** The programme may be a megabyte, so its version is asked for first. */
  function reload(): void {
    ask(client, api.ProgrammeVersionDocument, { editionId })
      .then((latest) =>
        data && latest.programme.version !== data.programme.version ? refetch() : null,
      )
      .catch(() => null);
  }
  const check = useEffectEvent(reload);
  useEffect(() => {
    check();
    return watchHub(
      client,
      api.ProgrammeChangedDocument,
      { editionId },
      { calmMs: SECOND, heartbeatMs: MINUTE },
    )(() => check());
  }, [client, editionId]);

  if (!programme) return error ? <Failure error={error} onRetry={refetch} /> : <Skeleton h={320} />;
  return (
    <>
      {isStale && (
        <Alert color="yellow" icon={<CloudOff />} mb="md">
          {t('programme.offline')}
        </Alert>
      )}
      {children(programme, reload)}
    </>
  );
}
