import { ActionIcon, Anchor, Box, Table, Text, VisuallyHidden } from '@mantine/core';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StandLeadFragment } from '#renderer/domain/outbox/operations.generated.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { Stars } from './Stars.tsx';

export function LeadPerson({ lead }: { lead: StandLeadFragment }): ReactNode {
  const { t } = useTranslation();
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      <Text fw={650}>{lead.name || t('app.unnamed')}</Text>
      <Text size="sm" c="dimmed">
        {[lead.role, lead.company].filter(Boolean).join(' · ')}
      </Text>
      {lead.email && (
        <Anchor size="sm" href={`mailto:${encodeURIComponent(lead.email).replace('%40', '@')}`}>
          {lead.email}
        </Anchor>
      )}
    </div>
  );
}

export function LeadRemarksShown({ lead }: { lead: StandLeadFragment }): ReactNode {
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      {lead.rating && <Stars count={lead.rating} />}
      <Text size="sm">{lead.note}</Text>
    </div>
  );
}

interface Props {
  leads: StandLeadFragment[];
  onEdit: (lead: StandLeadFragment) => void;
}

export function LeadTable({ leads, onEdit }: Props): ReactNode {
  const { t } = useTranslation();
  const timeOf = useEventTime();
  return (
    <Table horizontalSpacing={4}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t('leads.list.person')}</Table.Th>
          <Table.Th visibleFrom="sm">{t('leads.list.remarks')}</Table.Th>
          <Table.Th visibleFrom="sm">{t('leads.list.when')}</Table.Th>
          <Table.Th w={44}>
            <VisuallyHidden>{t('leads.edit')}</VisuallyHidden>
          </Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {leads.map((lead) => (
          <Table.Tr key={lead.id}>
            <Table.Td>
              <LeadPerson lead={lead} />
              <Box hiddenFrom="sm">
                <LeadRemarksShown lead={lead} />
              </Box>
            </Table.Td>
            <Table.Td visibleFrom="sm">
              <LeadRemarksShown lead={lead} />
            </Table.Td>
            <Table.Td visibleFrom="sm">
              {timeOf(lead.at)}
              <Text size="sm" c="dimmed">
                {t(lead.wasScanned ? 'leads.list.byScan' : 'leads.list.byVisitor')}
              </Text>
            </Table.Td>
            <Table.Td>
              <ActionIcon
                size="lg"
                variant="default"
                aria-label={t('leads.list.editOf', { name: lead.name })}
                onClick={() => onEdit(lead)}
              >
                <Pencil size={16} />
              </ActionIcon>
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
