import { Badge, Blockquote, Group, Paper, Stack, Text } from '@mantine/core';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { PagedList } from '#renderer/domain/PagedList.tsx';
import { PersonLine } from '#renderer/domain/PersonLine.tsx';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Empty } from '#renderer/ui/Empty.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import {
  BarPersonDocument,
  DismissReportDocument,
  LiftBarDocument,
  NetworkingBarsDocument,
  PersonReportsDocument,
  type ReportDetailsFragment,
} from './operations.generated.ts';
import { ViewTabs } from './ViewTabs.tsx';

function ReportCard({ report }: { report: ReportDetailsFragment }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const timeOf = useEventTime();

  const { id, person, reporter, outcome, details, quote } = report;
  const name = person.name || t('app.unnamed');
  return (
    <Paper component="article" aria-label={name} withBorder p="md">
      <Stack gap="xs" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        <PersonLine person={person} />
        <Group gap="xs">
          <Text fw={650}>{t(`people.reasons.${report.reason}`)}</Text>
          {report.timesReported > 1 && (
            <Badge color="red.9" tt="none">
              {t('people.reports.times', { times: report.timesReported })}
            </Badge>
          )}
          {outcome && (
            <Badge variant="default" tt="none">
              {t(`people.reports.outcome.${outcome}`)}
            </Badge>
          )}
        </Group>
        {details && <Text size="sm">{details}</Text>}
        {quote && (
          <Blockquote p="sm" color="gray" fz="sm">
            <Text size="xs" fw={650}>
              {t('people.reports.quoted')}
            </Text>
            {quote}
          </Blockquote>
        )}
        <Text size="sm" c="dimmed">
          {t('people.reports.by', {
            name: reporter?.name || t('app.unnamed'),
            time: timeOf(report.at),
          })}
        </Text>
        {!outcome && (
          <Group gap="xs">
            <ConfirmButton
              label={t('people.reports.dismiss')}
              question={t('people.reports.dismissQuestion')}
              text={t('people.reports.dismissText')}
              onConfirm={() => write(DismissReportDocument, { id })}
            />
            <ConfirmButton
              destructive
              label={t('people.reports.bar')}
              question={t('people.reports.barQuestion', { name })}
              text={t('people.reports.barText')}
              onConfirm={() => write(BarPersonDocument, { accountId: person.id })}
            />
          </Group>
        )}
      </Stack>
    </Paper>
  );
}

function Reports({ settled }: { settled: boolean }): ReactNode {
  const { t } = useTranslation();
  const none = t(settled ? 'people.reports.noneSettled' : 'people.reports.noneOpen');
  return (
    <PagedList
      query={PersonReportsDocument}
      variables={{ settled }}
      empty={<Empty icon={ShieldCheck} text={none} />}
    >
      {(reports) => (
        <Stack gap="sm">
          {reports.map((report) => (
            <ReportCard key={report.id} report={report} />
          ))}
        </Stack>
      )}
    </PagedList>
  );
}

function Bars(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const timeOf = useEventTime();

  return (
    <PagedList
      query={NetworkingBarsDocument}
      variables={{}}
      empty={<Empty icon={ShieldCheck} text={t('people.reports.noneBarred')} />}
    >
      {(bars) =>
        bars.map(({ person, at }) => (
          <Paper key={person.id} withBorder p="sm" mb="xs">
            <Group wrap="nowrap">
              <PersonLine person={person}>
                {t('people.reports.since', { time: timeOf(at) })}
              </PersonLine>
              <ConfirmButton
                label={t('people.reports.lift')}
                question={t('people.reports.liftQuestion', {
                  name: person.name || t('app.unnamed'),
                })}
                text={t('people.reports.liftText')}
                onConfirm={() => write(LiftBarDocument, { accountId: person.id })}
              />
            </Group>
          </Paper>
        ))
      }
    </PagedList>
  );
}

export default function ReportsPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('app.menu.reports')} text={t('people.reports.text')} width={760}>
      <ViewTabs
        views={[
          { name: 'open', label: t('people.reports.open'), content: <Reports settled={false} /> },
          { name: 'settled', label: t('people.reports.settled'), content: <Reports settled /> },
          { name: 'barred', label: t('people.reports.barred'), content: <Bars /> },
        ]}
      />
    </Page>
  );
}
