import type { AnnouncementKind, AnnouncementStatus, Typology } from '#shared/news.ts';
import type { Role } from '#shared/roles.ts';
import type { AnnouncementFieldsFragment, AnnouncementInput } from './operations.generated.ts';

export interface Picture {
  id: string;
  url: string;
}

/** An announcement as its form holds it. An empty choice is all languages, or everyone. */
export interface Draft {
  kind: AnnouncementKind;
  title: string;
  message: string;
  language: string;
  audience: Role | '';
  typology: Typology;
  link: string;
  image: Picture | null;
  icon: Picture | null;
  badge: Picture | null;
  areaIds: string[];
  scheduledAt: number | null;
}

export const draftOf = (kind: AnnouncementKind, stored?: AnnouncementFieldsFragment): Draft => ({
  kind,
  title: stored?.title ?? '',
  message: stored?.message ?? '',
  language: stored?.language ?? '',
  audience: stored?.audience ?? '',
  typology: stored?.typology ?? 'standard',
  link: stored?.link ?? '',
  image: stored?.image ?? null,
  icon: stored?.icon ?? null,
  badge: stored?.badge ?? null,
  areaIds: stored?.areas.map(({ id }) => String(id)) ?? [],
  scheduledAt: stored?.scheduledAt ? Date.parse(stored.scheduledAt) : null,
});

/** All but the time, which the schema takes as a number and the API as text. */
export function inputOf(
  { image, icon, badge, scheduledAt, ...draft }: Draft,
  status: AnnouncementStatus,
): AnnouncementInput {
  return {
    ...draft,
    status,
    language: draft.language || null,
    audience: draft.audience || null,
    link: draft.typology === 'external' ? draft.link : null,
    imageId: image?.id,
    iconId: icon?.id,
    badgeId: badge?.id,
    areaIds: draft.areaIds.map(Number),
  };
}
