// The files that go to and from the hub by plain HTTP.

type Id = number | string;

export const logoUploadPath = (editionId: Id): string => `/v1/editions/${editionId}/badge-logos`;

export const sheetsPath = (editionId: Id, sheetsId: string): string =>
  `/v1/editions/${editionId}/badge-sheets/${sheetsId}`;

/** A picture made small enough for a template. */
export interface Logo {
  /** A data URL. */
  image: string;
  width: number;
  height: number;
}
