import { Alert, Button, Stack, Text } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CardScanner } from '#renderer/domain/card-scans/CardScanner.tsx';
import { isRefused } from '#renderer/domain/card-scans/scan-queue.ts';
import { UnsentScans } from '#renderer/domain/card-scans/UnsentScans.tsx';
import { useScanQueue } from '#renderer/domain/card-scans/use-scan-queue.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { ScanLeadDocument, type StandLeadFragment } from '#shared/generated/graphql.ts';
import { leadRemarksSchema } from '#shared/leads.ts';
import { LeadPerson, LeadRemarksShown } from './LeadTable.tsx';
import { RemarkFields } from './RemarkFields.tsx';

interface Props {
  standId: number;
  /** What the latest scan gave. */
  last: StandLeadFragment | null;
  onScanned: (lead: StandLeadFragment | null) => void;
  onEdit: (lead: StandLeadFragment) => void;
}

export function LeadScanner({ standId, last, onScanned, onEdit }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const queue = useScanQueue(`leads-${standId}`, leadRemarksSchema, async (scan) => {
    const { scanId, readings, scannedAt, extra } = scan;
    const input = { scanId, readings, scannedAt, ...extra };
    const { scanLead } = await write(ScanLeadDocument, { standId, input });
    onScanned(scanLead ?? null);
  });
  return (
    <Panel title={t('leads.list.scan')} hint={t('leads.list.scanHint')}>
      <Stack gap="sm">
        <CardScanner
          onScan={(readings) => {
            onScanned(null);
            queue.add(readings, { leadRating: null, leadNote: '' });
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
              scan.extra.leadNote && <Text fs="italic">{scan.extra.leadNote}</Text>
            ) : (
              <RemarkFields
                initial={scan.extra}
                onChange={(remarks) => queue.amend(scan.scanId, remarks)}
              />
            )
          }
        </UnsentScans>
      </Stack>
    </Panel>
  );
}
