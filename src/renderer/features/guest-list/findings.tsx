import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import type { TFunction } from 'i18next';
import { TriangleAlert } from 'lucide-react';
import type { Findings } from '#renderer/domain/imports/ImportFrame.tsx';
import type { Import } from '#renderer/domain/imports/use-import.ts';
import { describeUse } from '#shared/column-uses.ts';
import { describeChange, describeWarning, isAboutOurCodes } from '#shared/guest-list.ts';
import type { Place } from '#shared/imports.ts';
import type { ImportGuestListMutation } from './operations.generated.ts';

export type Report = ImportGuestListMutation['importGuestList'];

const COUNTS = ['added', 'updated', 'unchanged', 'missingCount'] as const;
const SHOWN = ['email', 'company', 'ticketType', 'status'] as const;

const placeOf = ({ sheet, row }: Place): string => [sheet, row].filter(Boolean).join(' · ');

/** `run` is given while the columns can still be corrected. */
export function findingsOf(t: TFunction, report: Report, run: Import | null): Findings {
  const changes = report.added + report.updated;
  const aboutCodes = report.warnings.filter(isAboutOurCodes);
  const warnings = report.warnings.filter(
    (warning) => !isAboutOurCodes(warning) && warning.kind !== 'open-questions',
  );
  const [row, name] = [t('imports.head.row'), t('guestList.head.name')];
  return {
    confirm: changes > 0 ? t('guestList.confirm', { count: changes }) : null,
    first: aboutCodes.length > 0 && (
      <Alert color="yellow" icon={<TriangleAlert />}>
        <Stack gap="xs">
          {aboutCodes.map((warning) => (
            <Group key={warning.kind + warning.value} justify="space-between" gap="xs">
              <Text size="sm">{describeWarning(t, warning)}</Text>
              {run && warning.kind === 'possible-code' && (
                <Button
                  size="xs"
                  variant="default"
                  disabled={run.busy}
                  onClick={() => run.setUse(warning.value, 'code')}
                >
                  {t('guestList.useAsCode', { heading: warning.value })}
                </Button>
              )}
            </Group>
          ))}
        </Stack>
      </Alert>
    ),
    counts: COUNTS.map((count) => ({
      label: t(`guestList.counts.${count}`),
      value: report[count],
    })),
    tabs: [
      {
        label: t('imports.warnings'),
        isWarning: true,
        total: report.warningCount - report.warnings.length + warnings.length,
        head: [t('imports.head.warning')],
        rows: warnings.map((warning) => [describeWarning(t, warning)]),
      },
      {
        label: t('imports.changes'),
        total: report.updated,
        head: [row, name, t('guestList.head.changes')],
        rows: report.updates.map((update) => [
          placeOf(update),
          update.name,
          update.changes.map((change) => describeChange(t, change)).join('; '),
        ]),
      },
      {
        label: t('guestList.tabs.additions'),
        total: report.added,
        head: [row, name, ...SHOWN.map((use) => describeUse(t, 'guests', use))],
        rows: report.additions.map((ticket) => [
          placeOf(ticket),
          ticket.name || t('desk.nameless'),
          ticket.email,
          ticket.company,
          ticket.ticketType,
          t(`guestList.status.${ticket.status}`),
        ]),
      },
      {
        label: t('guestList.tabs.missing'),
        total: report.missingCount,
        head: [t('guestList.head.missing')],
        rows: report.missing.map((who) => [who]),
      },
    ],
  };
}
