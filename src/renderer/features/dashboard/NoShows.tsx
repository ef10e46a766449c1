import { Button, Group, Skeleton, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportMenu } from '#renderer/domain/ExportMenu.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { PagedTable } from '#renderer/ui/PagedTable.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { SECOND } from '#shared/time.ts';
import { NoShowsDocument } from './operations.generated.ts';

const COLUMNS = ['name', 'company', 'ticketType', 'email'] as const;

export function NoShows({ count, day }: { count: number; day: string }): ReactNode {
  const { t } = useTranslation();
  const [listed, setListed] = useState(false);
  const hint = count > 0 ? t('dashboard.noShows.hint', { count }) : t('dashboard.noShows.none');
  return (
    <Panel title={t('dashboard.figure.noShows')} hint={hint}>
      {count > 0 && (
        <Stack>
          <Group gap="xs">
            <Button variant="default" aria-expanded={listed} onClick={() => setListed(!listed)}>
              {t(listed ? 'dashboard.noShows.hide' : 'dashboard.noShows.show')}
            </Button>
            <ExportMenu table="no-shows" params={{ day }} label={t('dashboard.noShows.export')} />
          </Group>
          {listed && <NoShowList key={day} day={day} />}
        </Stack>
      )}
    </Panel>
  );
}

function NoShowList({ day }: { day: string }): ReactNode {
  const { t } = useTranslation();
  /** Where each page after the first starts, up to the one that is shown. */
  const [trail, setTrail] = useState<string[]>([]);
  const after = trail.at(-1);
  const { data, error } = useRead(NoShowsDocument, { after, day }, { poll: 15 * SECOND });
  const page = data?.noShows;
  const next = page?.next ?? null;
  return (
    <div>
      <ErrorAlert error={error} />
      {!page && !error && <Skeleton h={760} />}
      {page && (
        <PagedTable
          head={COLUMNS.map((column) => t(`dashboard.noShows.column.${column}`))}
          rows={page.items.map((person) => COLUMNS.map((column) => person[column]))}
          total={page.items.length}
        />
      )}
      <Group justify="flex-end" gap="xs" mt="xs">
        <Button
          variant="default"
          disabled={trail.length === 0}
          onClick={() => setTrail(trail.slice(0, -1))}
        >
          {t('dashboard.noShows.previous')}
        </Button>
        <Button
          variant="default"
          disabled={next === null}
          onClick={() => next !== null && setTrail([...trail, next])}
        >
          {t('dashboard.noShows.next')}
        </Button>
      </Group>
    </div>
  );
}
