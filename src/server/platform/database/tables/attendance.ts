import type { Generated } from 'kysely';
import type { Direction } from '#shared/admission/verdicts.ts';
import type { Json } from './columns.ts';

export interface AttendanceTables {
  courses: { id: Generated<number>; editionId: number; name: string; rules: Json };
  attendanceCorrections: {
    id: Generated<number>;
    editionId: number;
    ticketId: string;
    /** The scan that is set aside. Without one, the next three say what is added. */
    scanId: string | null;
    checkpointId: number | null;
    direction: Direction | null;
    at: number | null;
    reason: string;
    accountId: number | null;
    madeAt: number;
  };
  /** In these two, no course stands for the event itself. */
  certificateTemplates: { editionId: number; courseId: number | null; template: Json };
  /** What each code was printed beside. */
  certificates: {
    code: string;
    editionId: number;
    ticketId: string;
    courseId: number | null;
    name: string;
    minutes: number | null;
    creditCents: number | null;
    issuedAt: number;
  };
}
