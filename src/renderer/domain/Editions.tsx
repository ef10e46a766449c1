import { Badge, Group, Skeleton, Stack } from '@mantine/core';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Tile } from '#renderer/ui/Tile.tsx';
import { SECOND } from '#shared/time.ts';
import { formatDays } from './edition-days.ts';
import {
  EditionsDocument,
  type EditionsQuery,
  type ListedEditionFragment,
} from './editions.generated.ts';
import { useHost } from './host.ts';
import { useRead } from './hub/use-read.ts';
import { useSite } from './site.ts';

type Events = NonNullable<EditionsQuery['getMSite']>;

/** Loads the site's events and editions, and stands in for its content until they are here. */
export function WithEvents({ children }: { children: (events: Events) => ReactNode }): ReactNode {
  const { siteUrl: url } = useHost();
  const { data, error } = useRead(EditionsDocument, { url }, { poll: 15 * SECOND });
  if (data?.getMSite) return children(data.getMSite);
  return error ? <ErrorAlert error={error} /> : <Skeleton h={82} radius="lg" />;
}

export function EditionList({ editions }: { editions: ListedEditionFragment[] }): ReactNode {
  const { t, i18n } = useTranslation();
  const { editionId } = useSite();
  return (
    <Stack gap="sm">
      {editions.map((edition) => (
        <Tile
          key={edition.Id}
          to={`/e/${edition.EventContainer.Id}/${edition.Id}`}
          picture={<CalendarDays />}
          title={edition.Name}
          text={formatDays({ startsOn: edition.StartDate, endsOn: edition.EndDate }, i18n.language)}
        >
          <Group gap={6} mt={6}>
            {edition.Id === editionId && <Badge>{t('site.editions.open')}</Badge>}
            {edition.IsCurrent && <Badge variant="light">{t('site.editions.current')}</Badge>}
            <Badge variant="default">
              {t(
                edition.IsParticipant
                  ? 'site.editions.participant'
                  : 'site.editions.notParticipant',
              )}
            </Badge>
          </Group>
        </Tile>
      ))}
    </Stack>
  );
}
