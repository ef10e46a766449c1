import { useApolloClient } from '@apollo/client/react';
import { useRef, useState } from 'react';
import { ask } from '#renderer/domain/hub/requests.ts';
import { useHost } from '#renderer/domain/host.ts';
import { useScans } from '#renderer/domain/scanner/use-scanner.ts';
import { useSite } from '#renderer/domain/site.ts';
import { KnowsCodeDocument } from '#renderer/domain/tickets.generated.ts';
import { diagnose, type Diagnosis } from '#shared/scanning/diagnosis.ts';
import type { Scan } from '#shared/scanning/scan.ts';
import { WEDGE_RANGES } from '#shared/scanning/settings.ts';

const KEPT = 4;

/** A scan made to try a scanner out. It has neither outcome while it is being looked up. */
export interface Trial {
  id: number;
  scan: Scan;
  diagnosis?: Diagnosis;
  error?: unknown;
}

/** The latest scans, newest first. They are looked up, and never put to the station as scans. */
export function useTrials(): { trials: Trial[]; addTrial: (scan: Scan) => void } {
  const { app } = useHost();
  const client = useApolloClient();
  const { editionId } = useSite();
  const [trials, setTrials] = useState<Trial[]>([]);
  const count = useRef(0);

  const knows = async (readings: string[]): Promise<boolean> =>
    app
      ? app.call('desk.knows', readings)
      : (await ask(client, KnowsCodeDocument, { editionId, readings })).knowsCode;

  function addTrial(scan: Scan): void {
    const id = (count.current += 1);
    const settle = (outcome: Partial<Trial>): void =>
      setTrials((last) =>
        last.map((trial) => (trial.id === id ? { ...trial, ...outcome } : trial)),
      );
    setTrials((last) => [{ id, scan }, ...last].slice(0, KEPT));
    diagnose(scan, knows).then(
      (diagnosis) => settle({ diagnosis }),
      (error: unknown) => settle({ error }),
    );
  }

  // As patient as the settings can be, so that a scanner too slow for today's is heard, and told so.
  useScans({ onScan: addTrial, isKnownCode: knows }, { maxGapMs: WEDGE_RANGES.maxGapMs.max });
  return { trials, addTrial };
}
