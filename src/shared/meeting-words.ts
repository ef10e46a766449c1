import type { TFunction } from 'i18next';
import type { MeetingKind } from './meetings.ts';

interface Where {
  kind: MeetingKind;
  place: string;
  tableNumber: number | null;
}

export function placeWords(t: TFunction, { kind, place, tableNumber }: Where): string {
  if (kind === 'online') return t('meetings.online');
  return kind === 'table' ? t('meetings.atTable', { area: place, table: tableNumber }) : place;
}

/** "Ada and Bo". Nobody is left where the others have deleted their accounts. */
export function peopleWords(t: TFunction, locale: string, people: { name: string }[]): string {
  const names = people.map(({ name }) => name || t('app.unnamed'));
  return new Intl.ListFormat(locale).format(names) || t('meetings.formerParticipant');
}
