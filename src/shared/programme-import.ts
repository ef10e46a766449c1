import { z } from 'zod';
import { requiredText } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { isTimeZone } from './time.ts';

export const PROGRAMME_LIMITS = {
  talks: 10_000,
  /** Of one repeating event. */
  repetitions: 100,
  speakersOfTalk: 100,
  title: 500,
  description: 20_000,
  url: 2000,
  /** How many changes and warnings an import's report spells out. */
  reportRows: 500,
} as const;

/** What 03/04/2027 means: the 3rd of April, or the 4th of March. */
export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const programmeImportInput = z.object({
  /** For times that name none. By default, the site's. */
  timezone: requiredText(LIMITS.name).refine(isTimeZone, 'error.unknown_time_zone').nullish(),
  dateOrder: z.enum(DATE_ORDERS).nullish(),
  /** Leave as they are the talks that the file lacks, as when it is only a part of the programme. */
  keepMissing: z.boolean().nullish(),
});
export type ProgrammeImport = z.infer<typeof programmeImportInput>;

export const TALK_COLUMNS = [
  'title',
  'date',
  'endDate',
  'start',
  'end',
  'duration',
  'room',
  'track',
  'language',
  'speakers',
  'speakerFirstName',
  'speakerLastName',
  'description',
  'type',
  'status',
  'stream',
  'id',
] as const;
export type TalkColumn = (typeof TALK_COLUMNS)[number];

export const PROGRAMME_WARNINGS = [
  'zoneAssumed',
  'unknownZone',
  'noTitle',
  'noTime',
  'badTime',
  'notATalk',
  'noEnd',
  'endsBeforeStart',
  'repeats',
  'shortened',
] as const;

export interface ProgrammeWarning {
  kind: (typeof PROGRAMME_WARNINGS)[number];
  /** A talk's title, or a time zone. */
  subject: string;
}

/** What an import compares, and keeps from one file to the next. */
export const TALK_FIELDS = [
  'title',
  'description',
  'room',
  'track',
  'language',
  'startsAt',
  'endsAt',
  'speakers',
  'streamUrl',
  'isBreak',
  'cancelled',
] as const;
export type TalkField = (typeof TALK_FIELDS)[number];

/** The spreadsheet to fill in. */
export const PROGRAMME_TEMPLATE = {
  en: [
    [
      'Date',
      'Start',
      'End',
      'Room',
      'Title',
      'Speakers',
      'Track',
      'Language',
      'Type',
      'Description',
      'Stream',
      'ID',
    ],
    [
      '2027-03-18',
      '09:30',
      '10:15',
      'Main hall',
      'An example talk',
      'Ada Example; Bo Sample',
      'Keynotes',
      'en',
      '',
      'What it is about.',
      '',
      '1',
    ],
    ['2027-03-18', '10:15', '10:45', '', 'Coffee', '', '', '', 'Break', '', '', '2'],
  ],
  it: [
    [
      'Data',
      'Inizio',
      'Fine',
      'Sala',
      'Titolo',
      'Relatori',
      'Percorso',
      'Lingua',
      'Tipo',
      'Descrizione',
      'Diretta',
      'ID',
    ],
    [
      '2027-03-18',
      '09:30',
      '10:15',
      'Sala plenaria',
      'Un intervento di esempio',
      'Ada Esempio; Bo Campione',
      'Plenarie',
      'it',
      '',
      'Di che cosa si parla.',
      '',
      '1',
    ],
    ['2027-03-18', '10:15', '10:45', '', 'Caffè', '', '', '', 'Pausa', '', '', '2'],
  ],
};
