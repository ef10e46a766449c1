import { z } from 'zod';

/** What an edition's kiosks offer. A stored format: add fields with defaults. */
export const kioskOptionsSchema = z.object({
  /** A visitor may find their ticket by email and surname. */
  lookup: z.boolean().default(false),
  /** A visitor sees the badge's text before it prints, and may correct it. */
  confirmBadge: z.boolean().default(false),
  /** A visitor who registers themself gets a ticket of this type and status. Null offers no such thing. */
  selfRegistration: z
    .object({ ticketTypeId: z.number().nullable(), status: z.enum(['valid', 'pending']) })
    .nullable()
    .default(null),
});
export type KioskOptions = z.infer<typeof kioskOptionsSchema>;
