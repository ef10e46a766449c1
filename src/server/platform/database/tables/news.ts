import type { Generated } from 'kysely';
import type { AnnouncementKind, AnnouncementStatus } from '#shared/news.ts';
import type { Role } from '#shared/roles.ts';
import type { Locale } from '#shared/texts/index.ts';
import type { Flag } from './columns.ts';

export interface NewsTables {
  announcements: {
    id: Generated<number>;
    editionId: number;
    kind: AnnouncementKind;
    status: AnnouncementStatus;
    title: string;
    message: string;
    /** The title and the message, folded. */
    search: string;
    /** Null for all languages. */
    language: Locale | null;
    /** Null for everyone. */
    audience: Role | null;
    /** Set for the external-link typology alone. */
    link: string | null;
    imageId: string | null;
    iconId: string | null;
    badgeId: string | null;
    createdAt: number;
    scheduledAt: number | null;
    sentAt: number | null;
    /** The last account that sending has got to. */
    toldUpTo: Generated<number>;
    recipients: Generated<number>;
  };
  newsAreas: { id: Generated<number>; editionId: number; name: string };
  announcementAreas: { announcementId: number; areaId: number };
  /** The files that an edition's announcements may use. */
  newsPictures: { fileId: string; editionId: number };
  newsReads: { accountId: number; announcementId: number };
  /** A browser's subscription. It ends with the sign-in that made it. */
  pushDevices: {
    id: Generated<number>;
    accountId: number;
    signInId: string;
    siteId: number;
    endpoint: string;
    publicKey: string;
    secret: string;
    userAgent: string;
    allowed: Flag;
    createdAt: number;
  };
}
