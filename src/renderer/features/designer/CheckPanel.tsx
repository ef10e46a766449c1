import { useApolloClient } from '@apollo/client/react';
import { Alert, Anchor, Button, Stack } from '@mantine/core';
import { CircleCheck, ListChecks, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ask } from '#renderer/domain/hub/requests.ts';
import { useSite } from '#renderer/domain/site.ts';
import { CheckBadgesDocument, type CheckBadgesQuery } from '#renderer/domain/tickets.generated.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { PagedTable } from '#renderer/ui/PagedTable.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { describeProblem, type Designs } from './designs.ts';
import { JobProgress } from './JobProgress.tsx';

const LISTED = 1000;

type Finding = CheckBadgesQuery['checkBadges']['items'][number];

interface Report {
  checked: number;
  found: number;
  findings: Finding[];
  isWhole: boolean;
}

interface Props {
  designs: Designs;
  dpi: number;
  onShow: (finding: Finding) => void;
}

export function CheckPanel({ designs, dpi, onShow }: Props): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const { editionId } = useSite();
  const [report, setReport] = useState<Report>();
  const [stopping, setStopping] = useState(false);
  const stopped = useRef(false);
  useEffect(() => () => void (stopped.current = true), []);

  const check = useAction(async () => {
    stopped.current = false;
    setStopping(false);
    let sum: Report = { checked: 0, found: 0, findings: [], isWhole: false };
    let after: string | null = null;
    setReport(sum);
    while (!sum.isWhole && !stopped.current) {
      const { checkBadges: page }: CheckBadgesQuery = await ask(client, CheckBadgesDocument, {
        editionId,
        dpi,
        after,
      });
      after = page.next;
      sum = {
        checked: sum.checked + page.checked,
        found: sum.found + page.items.length,
        findings: [...sum.findings, ...page.items].slice(0, LISTED),
        isWhole: after === null,
      };
      setReport(sum);
    }
  }, 'in-place');

  function subjectOf({ wearer, templateOf }: Finding): string {
    if (wearer) return wearer.name || t('designer.nameless');
    const name = designs.ticketTypes.find(({ id }) => id === templateOf)?.name;
    return name ? t('designer.ownDesign', { name }) : t('designer.default');
  }

  const total = designs.ticketCount;
  const isClean = report?.isWhole && report.found === 0;
  return (
    <Panel title={t('designer.check.title')} hint={t('designer.check.text', { dpi })}>
      <Stack gap="sm">
        {check.busy && report ? (
          <JobProgress
            text={t('designer.check.progress', { done: report.checked, total })}
            done={report.checked}
            total={total}
            stopping={stopping}
            onStop={() => {
              stopped.current = true;
              setStopping(true);
            }}
          />
        ) : (
          <Button
            variant="default"
            mr="auto"
            leftSection={<ListChecks size={16} />}
            onClick={() => check.run()}
          >
            {t('designer.check.start')}
          </Button>
        )}
        <ErrorAlert error={check.error} />
        {report && !check.busy && !check.error && (
          <Alert
            color={isClean ? 'green' : 'orange'}
            icon={isClean ? <CircleCheck /> : <TriangleAlert />}
          >
            {t(report.isWhole ? 'designer.check.checked' : 'designer.check.stopped', {
              count: report.checked,
            })}{' '}
            {report.found === 0
              ? t('designer.check.clean')
              : t('designer.check.found', { count: report.found })}
          </Alert>
        )}
        {report && report.found > 0 && (
          <div>
            <PagedTable
              head={[t('designer.check.badge'), t('designer.check.problem')]}
              total={report.found}
              rows={report.findings.map((finding, row) => [
                <Anchor
                  key={row}
                  component="button"
                  size="sm"
                  ta="left"
                  onClick={() => onShow(finding)}
                >
                  {subjectOf(finding)}
                </Anchor>,
                describeProblem(t, finding.problem),
              ])}
            />
          </div>
        )}
      </Stack>
    </Panel>
  );
}
