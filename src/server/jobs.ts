import { invitationMailJob } from './app/enrolment/invitations.ts';
import { recoveryMailJob } from './app/enrolment/recovery.ts';
import { accessChangedJob } from './door/roster/tickets/release.ts';
import { ticketMailJob } from './app/enrolment/ticket-mail.ts';
import { talkReminderJob } from './app/programme/agenda/follow-talks.ts';
import { mailJob } from './core/mail/queue-mail.ts';
import { notifyJob } from './app/notifications/notify.ts';
import { ATTENDEES_JOBS } from './office/attendees/jobs.ts';
import { NEWS_JOBS } from './app/news/jobs.ts';
import type { Hub } from './platform/hub.ts';
import type { JobKind } from './platform/jobs/kind.ts';
import { keepWorking, workUntilIdle } from './platform/jobs/workers.ts';
import { CHAT_JOBS } from './app/chat/jobs.ts';
import { MEETINGS_JOBS } from './app/meetings/jobs.ts';
import { PLACEMENT_JOBS } from './app/placement/jobs.ts';

/**
 * Every kind of job. Names and payloads are stored, so add and never change. A kind whose name
 * ends in `mail` is listed on the mail page when it fails.
 */
const JOBS = {
  mail: mailJob,
  'recovery-mail': recoveryMailJob,
  'ticket-mail': ticketMailJob,
  'invitation-mail': invitationMailJob,
  'access-changed': accessChangedJob,
  notify: notifyJob,
  'talk-reminder': talkReminderJob,
  ...ATTENDEES_JOBS,
  ...NEWS_JOBS,
  ...CHAT_JOBS,
  ...MEETINGS_JOBS,
  ...PLACEMENT_JOBS,
};

export type JobPayloads = {
  [Name in keyof typeof JOBS]: (typeof JOBS)[Name] extends JobKind<infer Payload> ? Payload : never;
};

export const startJobs = (hub: Hub): (() => Promise<void>) => keepWorking(hub, JOBS);

export const runDueJobs = (hub: Hub): Promise<void> => workUntilIdle(hub, JOBS);
