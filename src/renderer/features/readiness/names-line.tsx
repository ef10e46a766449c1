import { useApolloClient } from '@apollo/client/react';
import { Anchor, Button } from '@mantine/core';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ask } from '#renderer/domain/hub/requests.ts';
import { useHost } from '#renderer/domain/host.ts';
import { useSite } from '#renderer/domain/site.ts';
import { CheckBadgesDocument, type CheckBadgesQuery } from '#renderer/domain/tickets.generated.ts';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { homePrinter } from '#shared/print-settings.ts';
import { DEFAULT_RESOLUTION, dpiOf } from '#shared/printer-settings.ts';
import { explain } from '#shared/texts/index.ts';
import type { Line } from './CheckLine.tsx';

const NAMES_SHOWN = 5;

interface Report {
  checked: number;
  /** Whose badge has a character that no font has, by ticket. */
  unprintable: Map<string, string>;
  others: number;
}

/** Runs the designer's check over every ticket, which only an admin may. */
export function useNamesLine(): Line {
  const { t } = useTranslation();
  const { app } = useHost();
  const client = useApolloClient();
  const { editionId } = useSite();
  const [report, setReport] = useState<Report>();
  const left = useRef(false);
  useEffect(() => () => void (left.current = true), []);

  const check = useAction(async () => {
    left.current = false;
    const sum: Report = { checked: 0, unprintable: new Map(), others: 0 };
    setReport({ ...sum });
    const printers = (await app?.call('print.overview', undefined))?.settings.printers;
    const dpi = printers ? dpiOf(homePrinter(printers, undefined)) : DEFAULT_RESOLUTION;
    let after: string | null = null;
    do {
      const variables = { editionId, dpi, after };
      const page: CheckBadgesQuery = await ask(client, CheckBadgesDocument, variables);
      for (const { problem, wearer } of page.checkBadges.items) {
        if (problem.kind !== 'missing-glyph' || !wearer) sum.others += 1;
        else sum.unprintable.set(wearer.ticketId, wearer.name || t('designer.nameless'));
      }
      sum.checked += page.checkBadges.checked;
      after = page.checkBadges.next;
      setReport({ ...sum });
    } while (after !== null && !left.current);
  }, 'in-place');

  function verdict(): Pick<Line, 'level' | 'text'> {
    if (check.error) return { level: 'failed', text: explain(t, refusalOf(check.error)) };
    if (!report) return { level: 'todo', text: t('readiness.names.untried') };
    const { checked, unprintable, others } = report;
    if (check.busy) return { level: 'todo', text: t('readiness.names.progress', { checked }) };
    if (unprintable.size > 0) {
      const count = unprintable.size;
      const listed = [...unprintable.values()].slice(0, NAMES_SHOWN).join(', ');
      const names = count > NAMES_SHOWN ? `${listed}…` : listed;
      return { level: 'failed', text: t('readiness.names.missing', { count, names }) };
    }
    return others > 0
      ? { level: 'warning', text: t('readiness.names.others', { count: others }) }
      : { level: 'ok', text: t('readiness.names.clean', { checked }) };
  }

  return {
    id: 'names',
    title: t('readiness.names.title'),
    ...verdict(),
    extra: (
      <>
        <Button variant="default" size="xs" loading={check.busy} onClick={() => check.run()}>
          {t('designer.check.start')}
        </Button>
        <Anchor component={Link} to="/admin/badges" size="sm">
          {t('readiness.names.designer')}
        </Anchor>
      </>
    ),
  };
}
