// What a change is about, in a word or two. It is read before the change, which may delete it.
import { sql } from 'kysely';
import { z } from 'zod';
import type { Db } from '#server/platform/database/tables.ts';

type Args = Record<string, unknown>;
type Finder = (db: Db, args: Args) => Promise<string | null>;

const PERSON = `trim(coalesce(first_name, '') || ' ' || coalesce(last_name, ''))`;

/** The `label`, which is SQL of ours, of the row whose `key` is the argument named. */
const labelOf =
  (table: string, label: string, argument = 'id', key = 'id'): Finder =>
  async (db, args) => {
    const id = args[argument];
    if (typeof id !== 'number' && typeof id !== 'string') return null;
    const { rows } = await sql<{ label: string | null }>`
      SELECT ${sql.raw(label)} AS label FROM ${sql.table(table)}
      WHERE ${sql.ref(key)} = ${id} LIMIT 1`.execute(db);
    return rows[0]?.label ?? null;
  };

const ticket = (argument: string): Finder => labelOf('tickets', PERSON, argument);
const ticketType = labelOf('ticket_types', 'name', 'ticketTypeId');
const company = labelOf('companies', 'company_name');
const stand = labelOf('stands', 'name', 'standId');
const invitation = labelOf('invitations', 'email');

const FINDERS: Partial<Record<string, Finder>> = {
  saveBadgeTemplate: ticketType,
  removeBadgeTemplate: ticketType,
  editTicket: (db, { input }) => ticket('ticketId')(db, input as Args),
  issueBadge: ticket('ticketId'),
  undoScan: ticket('ticketId'),
  mergeTickets: ticket('keep'),
  keepBothTickets: ticket('first'),
  sendAnnouncement: labelOf('announcements', 'title'),
  deleteAnnouncement: labelOf('announcements', 'title'),
  deleteNewsArea: labelOf('news_areas', 'name'),
  removeTicketType: labelOf('ticket_types', 'name'),
  editAttendee: ticket('ticketId'),
  deleteVideoRoom: labelOf('video_rooms', 'name'),
  barPerson: labelOf('accounts', PERSON, 'accountId'),
  liftBar: labelOf('accounts', PERSON, 'accountId'),
  approveJobCompany: company,
  rejectJobCompany: company,
  linkJobCompany: company,
  removeCheckpoint: labelOf('checkpoints', 'name'),
  revokeStation: labelOf('stations', 'name'),
  deleteCustomPage: labelOf('page_texts', 'title', 'id', 'page_id'),
  removeFromProgramme: (db, args) =>
    labelOf(String(args.part), args.part === 'talks' ? 'title' : 'name')(db, args),
  setStaffRoles: labelOf('accounts', 'email', 'accountId'),
  createInvitationLink: invitation,
  withdrawInvitation: invitation,
};

const word = z.string().min(1).optional().catch(undefined);
const named = z.object({ name: word, title: word, firstName: word, lastName: word, email: word });
const translated = z.object({ texts: z.array(z.unknown()) });

function nameIn(value: unknown): string | undefined {
  const { name, title, firstName, lastName, email } = named.safeParse(value).data ?? {};
  return name ?? title ?? ([firstName, lastName].filter(Boolean).join(' ') || email);
}

/** By default, its stand, or else the name or the title that the call itself gives. Nothing else of it is kept. */
export async function subjectOf(db: Db, action: string, args: Args): Promise<string | null> {
  const found = await (FINDERS[action] ?? stand)(db, args).catch(() => null);
  const [firstText] = translated.safeParse(args.input).data?.texts ?? [];
  return found ?? nameIn(args.input) ?? nameIn(firstText) ?? nameIn(args) ?? null;
}
