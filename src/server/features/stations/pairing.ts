import { randomBytes } from 'node:crypto';
import { loadEditionRules, registrationCheckpoint } from '#server/features/sites/editions.ts';
import type { Hub } from '#server/platform/hub.ts';
import { requirePermission, type StationViewer, type Viewer } from '#server/platform/viewer.ts';
import { newRecordId, newTicketCode, sha256Hex } from '#shared/codes.ts';
import { Refusal } from '#shared/refusal.ts';
import type { StationKind } from '#shared/roster.ts';
import { MINUTE } from '#shared/time.ts';

const CODE_LIFE = 10 * MINUTE;
const TOKEN_PREFIX = 'station.';
const NAMES: Record<StationKind, string> = { desk: 'Desk', door: 'Door', kiosk: 'Kiosk' };

export interface Pairing {
  stationId: string;
  editionId: number;
  kind: StationKind;
  /** The station's bearer token. The hub keeps only its hash. */
  token: string;
}

/** A code that one station can trade, once and soon, for a credential of the given kind. */
export async function createPairingCode(
  hub: Hub,
  viewer: Viewer,
  editionId: number,
  kind: StationKind,
): Promise<string> {
  requirePermission(viewer, editionId, 'organise');
  const code = newTicketCode();
  await hub.db
    .insertInto('pairingCodes')
    .values({ hash: sha256Hex(code), editionId, kind, expiresAt: hub.clock() + CODE_LIFE })
    .execute();
  return code;
}

export function pairStation(hub: Hub, code: string): Promise<Pairing> {
  return hub.db.transaction().execute(async (db) => {
    const offer = await db
      .deleteFrom('pairingCodes')
      .where('hash', '=', sha256Hex(code))
      .where('expiresAt', '>', hub.clock())
      .returning(['editionId', 'kind'])
      .executeTakeFirst();
    if (!offer) throw new Refusal('error.invalid_pairing_code');
    const { editionId, kind } = offer;
    const peers = await db
      .selectFrom('stations')
      .select('id')
      .where('editionId', '=', editionId)
      .where('kind', '=', kind)
      .execute();
    const stationId = newRecordId();
    const token = TOKEN_PREFIX + randomBytes(32).toString('base64url');
    await db
      .insertInto('stations')
      .values({
        id: stationId,
        editionId,
        kind,
        name: `${NAMES[kind]} ${peers.length + 1}`,
        checkpointId: registrationCheckpoint(await loadEditionRules(db, editionId)).id,
        secretHash: sha256Hex(token),
        pairedAt: hub.clock(),
      })
      .execute();
    return { stationId, editionId, kind, token };
  });
}

export const isStationToken = (token: string): boolean => token.startsWith(TOKEN_PREFIX);

export async function stationViewer(hub: Hub, token: string): Promise<StationViewer | null> {
  const station = await hub.db
    .selectFrom('stations')
    .select(['id as stationId', 'kind as stationKind', 'name', 'editionId', 'checkpointId'])
    .select('revokedAt')
    .where('secretHash', '=', sha256Hex(token))
    .executeTakeFirst();
  if (!station) return null;
  const { revokedAt, ...facts } = station;
  return { kind: 'station', ...facts, revoked: revokedAt !== null };
}
