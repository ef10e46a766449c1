import { steadyBadgeCode } from '#shared/codes.ts';
import { fullName, liveBadge, type RosterTicket } from '#shared/roster.ts';
import type { BadgeTemplate } from './template.ts';

/** All that is needed to draw one badge. A print job stores it, so it prints as it was shown. */
export interface BadgeContent {
  template: BadgeTemplate;
  fields: Record<string, string>;
  code: string;
}

const PLACEHOLDER = /\{([^{}]+)\}/g;
const CUSTOM = 'custom.';

export function badgeContent(
  edition: { template: BadgeTemplate; eventName: string },
  ticket: Pick<
    RosterTicket,
    'firstName' | 'lastName' | 'company' | 'role' | 'ticketType' | 'custom'
  >,
  code: string,
): BadgeContent {
  const custom = Object.entries(ticket.custom).map(
    ([name, value]) => [CUSTOM + name, value] as const,
  );
  const fields = {
    eventName: edition.eventName,
    firstName: ticket.firstName ?? '',
    lastName: ticket.lastName ?? '',
    fullName: fullName(ticket),
    company: ticket.company ?? '',
    role: ticket.role ?? '',
    ticketType: ticket.ticketType ?? '',
    ...Object.fromEntries(custom),
  };
  return { template: edition.template, fields, code };
}

/** The badge that a ticket has or, if none was printed, one that is the same whenever it is drawn. */
export function currentBadge(
  edition: { template: BadgeTemplate; eventName: string; badgeKey: string },
  ticket: RosterTicket,
): BadgeContent {
  const code =
    liveBadge(ticket)?.code ?? steadyBadgeCode(edition.badgeKey, ticket.id, ticket.badges.length);
  return badgeContent(edition, ticket, code);
}

/** Fills every line of the template. Its code admits nobody. */
export function testBadge(edition: { template: BadgeTemplate; eventName: string }): BadgeContent {
  const sample = {
    firstName: 'Test',
    lastName: 'Àèìòù Ñüß',
    company: 'Foyer',
    role: '0123456789',
    ticketType: 'TEST',
  };
  return badgeContent(edition, { ...sample, custom: {} }, 'FOYER TEST BADGE');
}

/** One pass, so that braces in somebody's name stay braces. */
export const fillIn = (text: string, fields: Record<string, string>): string =>
  text.replace(
    PLACEHOLDER,
    (_, name: string) => (Object.hasOwn(fields, name) ? fields[name] : '') ?? '',
  );

/** The imported columns that a template prints. No other is sent to a station. */
export function customFieldsOn(template: BadgeTemplate): string[] {
  return template.elements
    .flatMap((element) => (element.type === 'text' ? [...element.text.matchAll(PLACEHOLDER)] : []))
    .flatMap(([, name = '']) => (name.startsWith(CUSTOM) ? [name.slice(CUSTOM.length)] : []));
}
