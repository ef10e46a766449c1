import type { AttendancePlanQuery } from './operations.generated.ts';

export type Plan = AttendancePlanQuery['attendancePlan'];
export type Course = Plan['courses'][number];

export interface Person {
  ticketId: string;
  name: string;
}

/** Each tab lists people, and any of them can be opened. */
export interface TabProps {
  plan: Plan;
  onOpen: (person: Person) => void;
}
