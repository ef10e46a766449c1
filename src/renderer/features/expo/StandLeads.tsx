import { Group, Paper, Stack } from '@mantine/core';
import { UserRoundSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportMenu } from '#renderer/domain/ExportMenu.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import type { StandLeadFragment } from '#renderer/domain/outbox/operations.generated.ts';
import { PagedList } from '#renderer/domain/PagedList.tsx';
import { Counts } from '#renderer/ui/Counts.tsx';
import { Empty } from '#renderer/ui/Empty.tsx';
import { STAND_PACE } from '#shared/leads.ts';
import { LeadDialog } from './leads/LeadDialog.tsx';
import { LeadScanner } from './leads/LeadScanner.tsx';
import { LeadTable } from './leads/LeadTable.tsx';
import { SearchField } from '#renderer/domain/stand-parts/SearchField.tsx';
import { LeadCountsDocument, StandLeadsDocument } from './leads/operations.generated.ts';

const COUNTS = ['total', 'scanned', 'shared', 'rated'] as const;

export function StandLeads({ standId }: { standId: number }): ReactNode {
  const { t } = useTranslation();
  const stand = { standId };
  const [query, setQuery] = useState('');
  const [last, setLast] = useState<StandLeadFragment | null>(null);
  const [edited, setEdited] = useState<StandLeadFragment | null>(null);
  const counts = useRead(LeadCountsDocument, stand, { poll: STAND_PACE }).data?.leadCounts;
  return (
    <Stack>
      <LeadScanner standId={standId} last={last} onScanned={setLast} onEdit={setEdited} />
      {counts && (
        <Counts
          counts={COUNTS.map((name) => ({ label: t(`leads.list.${name}`), value: counts[name] }))}
        />
      )}
      <Paper withBorder p="md">
        <Group gap="xs" mb="sm" wrap="nowrap">
          <SearchField label={t('leads.list.search')} onSearch={setQuery} />
          <ExportMenu
            table="leads"
            label={t('leads.list.export')}
            params={{ standId: String(standId), query }}
          />
        </Group>
        <PagedList
          query={StandLeadsDocument}
          poll={STAND_PACE}
          variables={{ ...stand, query }}
          empty={
            <Empty icon={UserRoundSearch} text={t(query ? 'leads.noMatch' : 'leads.list.empty')} />
          }
        >
          {(leads) => <LeadTable leads={leads} onEdit={setEdited} />}
        </PagedList>
      </Paper>
      {edited && (
        <LeadDialog
          standId={standId}
          lead={edited}
          onChange={(lead) => last?.id === edited.id && setLast(lead)}
          onClose={() => setEdited(null)}
        />
      )}
    </Stack>
  );
}
