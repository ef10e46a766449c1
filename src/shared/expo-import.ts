export const STAND_COLUMNS = [
  'id',
  'name',
  'expo',
  'category',
  'tier',
  'booth',
  'summary',
  'description',
  'website',
  'manager',
  'passes',
  'passType',
] as const;
export type StandColumn = (typeof STAND_COLUMNS)[number];

/** A column that the file lacks is left out; an empty cell is an empty text. */
export type StandCells = Partial<Record<StandColumn, string>>;

export const STAND_PROBLEMS = [
  'missing',
  'tooLong',
  'invalid',
  'repeated',
  'ambiguous',
  'unknownType',
  'belowNamed',
] as const;

export interface StandProblem {
  row: number;
  column: StandColumn;
  kind: (typeof STAND_PROBLEMS)[number];
  value: string;
}

export const STANDS_TEMPLATE = {
  en: [
    [
      'ID',
      'Name',
      'Expo',
      'Category',
      'Tier',
      'Position',
      'Summary',
      'Description',
      'Website',
      'Manager email',
      'Passes',
      'Pass type',
    ],
    [
      '1',
      'Example Company',
      'Main hall',
      'Software',
      'Gold',
      'A12',
      'What we do, in a line',
      '',
      'https://example.com',
      '',
      '4',
      '',
    ],
  ],
  it: [
    [
      'ID',
      'Nome',
      'Expo',
      'Categoria',
      'Livello',
      'Posizione',
      'In breve',
      'Descrizione',
      'Sito web',
      'Email referente',
      'Pass',
      'Tipo di pass',
    ],
    [
      '1',
      'Azienda Esempio',
      'Padiglione 1',
      'Software',
      'Gold',
      'A12',
      'Cosa facciamo, in una riga',
      '',
      'https://example.com',
      '',
      '4',
      '',
    ],
  ],
};
