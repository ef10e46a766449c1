import { useQuery } from '@apollo/client/react';
import { SampleTicketsDocument, type SampleTicketsQuery } from '#shared/generated/graphql.ts';

/** The demo's tickets to try; null unless the hub is known to be a demo. */
export const useSampleTickets = (): SampleTicketsQuery['sampleTickets'] =>
  useQuery(SampleTicketsDocument).data?.sampleTickets ?? null;
