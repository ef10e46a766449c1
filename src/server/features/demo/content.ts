import { inventAccounts } from '#server/features/accounts/demo.ts';
import { inventAuditLog } from '#server/features/audit/demo.ts';
import { inventChat } from '#server/features/chat/demo.ts';
import { inventExpo } from '#server/features/expo/demo.ts';
import { setUpDemoKiosk } from '#server/features/kiosk/demo-kiosk.ts';
import { inventLeads } from '#server/features/leads/demo.ts';
import { inventMeetings } from '#server/features/meetings/demo.ts';
import { inventNews } from '#server/features/news/demo.ts';
import { inventOffice } from '#server/features/office/demo.ts';
import { inventOverview } from '#server/features/overview/demo.ts';
import { inventPeople } from '#server/features/people/demo.ts';
import { inventPlacement } from '#server/features/placement/demo.ts';
import { inventProfiles } from '#server/features/profiles/demo.ts';
import { inventProgramme } from '#server/features/programme/demo.ts';
import { inventConflict } from '#server/features/review/demo.ts';
import { inventSites } from '#server/features/sites/demo.ts';
import { inventVideo } from '#server/features/video/demo.ts';
import { inventArrivals } from './arrivals.ts';
import { designSpeakerBadge } from './speaker-badge.ts';

/** Each fills its part of a new demo, in this order, once the accounts and the guest list are in. */
export const DEMO_CONTENT = [
  designSpeakerBadge,
  setUpDemoKiosk,
  inventArrivals,
  inventConflict,
  inventAccounts,
  inventProfiles,
  inventSites,
  inventProgramme,
  inventOverview,
  inventOffice,
  inventNews,
  inventPeople,
  inventChat,
  inventMeetings,
  inventVideo,
  inventExpo,
  inventLeads,
  inventPlacement,
  inventAuditLog,
];
