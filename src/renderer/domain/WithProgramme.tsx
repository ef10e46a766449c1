import { Alert, Skeleton } from '@mantine/core';
import { CloudOff } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Failure } from '#renderer/ui/Failure.tsx';
import { isOutage } from '#renderer/ui/refusal-of.ts';
import { MINUTE } from '#shared/time.ts';
import { useChanges } from './hub/changes.ts';
import { useRead } from './hub/use-read.ts';
import {
  ProgrammeChangedDocument,
  ProgrammeDocument,
  ProgrammeVersionDocument,
} from './programme.generated.ts';
import { toProgramme, type Programme } from './programme.ts';
import { useSite } from './site.ts';

/** Gives its content the edition's programme, live, or as it last was if the hub is out of reach. */
export function WithProgramme({
  children,
}: {
  children: (programme: Programme) => ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const { timezone } = useSite();
  const { data, error, loading, reload } = useRead(
    ProgrammeDocument,
    {},
    { offline: true, steady: true },
  );
  const programme = useMemo(() => data && toProgramme(data.programme, timezone), [data, timezone]);

  // The programme may be a megabyte, so it is its version that is watched.
  const live = useChanges(ProgrammeChangedDocument);
  const latest = useRead(ProgrammeVersionDocument, {}, { live, poll: MINUTE });
  const [held, wanted] = [data?.programme.version, latest.data?.programme.version];
  useEffect(() => {
    if (!loading && wanted !== undefined && held !== wanted) void reload();
  }, [held, wanted, loading, reload]);
  const isStale = isOutage(error) || isOutage(latest.error);

  if (!programme) return error ? <Failure error={error} onRetry={reload} /> : <Skeleton h={320} />;
  return (
    <>
      {isStale && (
        <Alert color="yellow" icon={<CloudOff />} mb="md">
          {t('programme.offline')}
        </Alert>
      )}
      {children(programme)}
    </>
  );
}
