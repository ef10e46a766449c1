import type { Generated } from 'kysely';
import type { Role } from '#shared/roles.ts';
import type { SourceKind } from '#shared/sources.ts';
import type { Flag, Json } from './columns.ts';

export interface SourceTables {
  sources: {
    id: Generated<number>;
    editionId: number;
    kind: SourceKind;
    url: string;
    token: string;
    /** 0 until its first read has been confirmed. */
    following: Flag;
    /** The platform's check-in list for each checkpoint that has one. */
    lists: Json;
    /** Where the last good read ended, and where the one that is being previewed would. */
    progress: Json;
    previewed: Json | null;
    checkInsSince: string | null;
    readAt: number | null;
    /** The platform has asked to be left alone until then. */
    notBefore: number;
    /** The refusal of the last read, if it failed. */
    trouble: Json | null;
  };
  /** A scan that went to a platform or came from one. It outlives its source, so that none goes twice. */
  sourceScans: {
    scanId: string;
    editionId: number;
    listId: number;
    /** One that `stands` was undone here, and could not be annulled there. */
    state: 'sending' | 'sent' | 'refused' | 'annulled' | 'stands' | 'theirs';
    reason: string | null;
  };
  /** Each acts as an account of its own, which has no role but this and no password that anyone knows. */
  apiKeys: {
    hash: string;
    editionId: number;
    accountId: number;
    madeBy: number;
    role: Role;
    expiresAt: number;
  };
}
