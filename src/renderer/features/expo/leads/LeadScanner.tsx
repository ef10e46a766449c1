import { Alert, Button, Stack, Text } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CardScanner } from '#renderer/domain/card-scans/CardScanner.tsx';
import { UnsentScans } from '#renderer/domain/card-scans/UnsentScans.tsx';
import { useCardScans } from '#renderer/domain/card-scans/use-card-scans.ts';
import { isRefused } from '#renderer/domain/outbox/letters.ts';
import type { StandLeadFragment } from '#renderer/domain/outbox/operations.generated.ts';
import { useSite } from '#renderer/domain/site.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { LeadPerson, LeadRemarksShown } from './LeadTable.tsx';
import { RemarkFields } from './RemarkFields.tsx';

const NO_REMARKS = { leadRating: null, leadNote: '' };

interface Props {
  standId: number;
  /** What the latest scan gave. */
  last: StandLeadFragment | null;
  onScanned: (lead: StandLeadFragment | null) => void;
  onEdit: (lead: StandLeadFragment) => void;
}

export function LeadScanner({ standId, last, onScanned, onEdit }: Props): ReactNode {
  const { t } = useTranslation();
  const { editionId } = useSite();
  const queue = useCardScans('lead', standId, ({ scanLead }) => onScanned(scanLead ?? null));
  return (
    <Panel title={t('leads.list.scan')} hint={t('leads.list.scanHint')}>
      <Stack gap="sm">
        <CardScanner
          onScan={(readings) => {
            onScanned(null);
            queue.add(readings, (scan) => ({
              editionId,
              standId,
              input: { ...scan, ...NO_REMARKS },
            }));
          }}
        />
        {last && (
          <Alert color="teal" icon={<CircleCheck />}>
            <Stack gap={4} align="flex-start">
              <Text size="sm">{t('leads.list.saved')}</Text>
              <LeadPerson lead={{ ...last, email: null }} />
              <LeadRemarksShown lead={last} />
              <Button variant="default" onClick={() => onEdit(last)}>
                {t('leads.list.remark')}
              </Button>
            </Stack>
          </Alert>
        )}
        <UnsentScans queue={queue}>
          {(scan) =>
            isRefused(scan) ? (
              scan.variables.input.leadNote && (
                <Text fs="italic">{scan.variables.input.leadNote}</Text>
              )
            ) : (
              <RemarkFields
                initial={scan.variables.input}
                onChange={(remarks) => queue.amend(scan, remarks)}
              />
            )
          }
        </UnsentScans>
      </Stack>
    </Panel>
  );
}
