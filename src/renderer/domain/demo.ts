import { SampleTicketsDocument, type SampleTicketsQuery } from '#shared/generated/graphql.ts';
import { useRead } from './hub/use-read.ts';

/** The demo's tickets to try; null unless the hub is known to be a demo. */
export const useSampleTickets = (): SampleTicketsQuery['sampleTickets'] =>
  useRead(SampleTicketsDocument, {}, { steady: true }).data?.sampleTickets ?? null;
