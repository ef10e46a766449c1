import type { Generated } from 'kysely';
import type { ImportKind } from '#shared/imports.ts';
import type { Json } from './columns.ts';

export interface ImportsTables {
  importCorrections: {
    id: Generated<number>;
    editionId: number;
    kind: ImportKind;
    /** A digest of the file's headings. */
    headings: string;
    memory: Json;
  };
  /** The imports that can still be undone, latest first. */
  guestImports: {
    id: string;
    editionId: number;
    at: number;
    /** The tickets that it added have their positions between these. */
    firstVersion: number;
    lastVersion: number;
    added: number;
    updated: number;
    /** The ids of the ticket types that it made. */
    newTypes: Json;
  };
  /** What an import changed in tickets that were there, in batches. They are stored before it is. */
  guestImportChanges: {
    importId: string;
    position: number;
    editionId: number;
    uploadId: string;
    changes: Json;
  };
}
