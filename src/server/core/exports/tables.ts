import { exportCodes } from '#server/app/enrolment/codes.ts';
import { exportAuditLog } from '#server/core/audit/log.ts';
import { exportScans } from '#server/door/roster/check-in/export.ts';
import { exportNoShows } from '#server/door/dashboard/no-shows.ts';
import { exportProgramme } from '#server/app/programme/export.ts';
import { exportTalkFigures } from '#server/app/programme/figures.ts';
import { exportAttendees } from '#server/office/attendees/export.ts';
import type { ExportTable } from '#server/formats/table/write-table.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Viewer } from '#server/platform/viewer.ts';
import type { ExportParams, ExportTableName } from '#shared/export.ts';
import { exportContacts } from '#server/app/people/export.ts';
import { exportMeetings } from '#server/app/meetings/export.ts';
import { exportLeads } from '#server/app/leads/export.ts';
import { exportApplicants } from '#server/app/placement/export.ts';

/** It must itself refuse a viewer who may not have the table, and check the query's parameters. */
type Loader = (
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  params: ExportParams,
) => Promise<ExportTable>;

export const TABLES: Record<ExportTableName, Loader> = {
  attendees: exportAttendees,
  scans: exportScans,
  'no-shows': exportNoShows,
  codes: exportCodes,
  programme: exportProgramme,
  'talk-figures': exportTalkFigures,
  audit: exportAuditLog,
  contacts: exportContacts,
  meetings: exportMeetings,
  leads: exportLeads,
  applicants: exportApplicants,
};
