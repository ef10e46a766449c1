import { useTranslation } from 'react-i18next';
import type { Level } from '#shared/readiness.ts';
import type { RefusalData } from '#shared/refusal.ts';
import { explain } from '#shared/texts/index.ts';
import { MINUTE } from '#shared/time.ts';
import { useRead } from './hub/use-read.ts';
import { SourceHealthDocument, type HealthFragment } from './sources.generated.ts';
import { useEventTime } from './use-event-time.ts';

export interface SourceState {
  id: string;
  title: string;
  level: Level;
  text: string;
}

export function useSourceState(): (source: HealthFragment) => SourceState {
  const { t } = useTranslation();
  const timeOf = useEventTime();
  return ({ id, kind, following, readAt, trouble }) => ({
    id: `source-${id}`,
    title: t(`sources.kind.${kind}`),
    level: trouble ? 'failed' : following ? 'ok' : 'warning',
    text: [
      trouble && explain(t, JSON.parse(trouble) as RefusalData),
      !following && t('sources.unconfirmed'),
      readAt && t('sources.readAt', { time: timeOf(readAt) }),
    ]
      .filter(Boolean)
      .join(' '),
  });
}

export function useSourceStates(): SourceState[] {
  const stateOf = useSourceState();
  return (
    useRead(SourceHealthDocument, {}, { poll: MINUTE / 4 }).data?.sourceHealth.map(stateOf) ?? []
  );
}
