import { useRead } from './hub/use-read.ts';
import { SampleTicketsDocument, type SampleTicketsQuery } from './operations.generated.ts';

/** The demo's tickets to try; null unless the hub is known to be a demo. */
export const useSampleTickets = (): SampleTicketsQuery['sampleTickets'] =>
  useRead(SampleTicketsDocument, {}, { steady: true }).data?.sampleTickets ?? null;
