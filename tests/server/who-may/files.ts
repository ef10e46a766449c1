import { ACCOUNTS, EVERYONE, MEMBERS, type WhoMay } from '#support/who-may.ts';

const EDITION = '/v1/editions/1';
const ADMINS_TABLES = [
  'attendees',
  'scans',
  'no-shows',
  'codes',
  'programme',
  'talk-figures',
  'audit',
];

export default [
  ['GET /manifest.webmanifest', EVERYONE],
  ['GET /app-icon.png', EVERYONE],
  ['GET /external/ibriditics.js', EVERYONE],
  ['POST /v1/sites/1/page-views', EVERYONE],
  // These two ask for a secret in the address, whoever is signed in.
  ['GET /v1/files/00000000', EVERYONE],
  ['GET /v1/calendars/none/agenda.ics', []],
  ['GET /v1/backup', []],
  ['GET /v1/personal-data', ACCOUNTS],
  [`GET ${EDITION}/exports/bookings?talkId=1`, ['admin']],
  [`GET ${EDITION}/agenda.ics`, MEMBERS],
  [`GET ${EDITION}/paper-list?locale=none`, ['admin']],
  [`GET ${EDITION}/report?format=none`, ['admin']],
  [`GET ${EDITION}/certificates/00000000`, MEMBERS],
  [`POST ${EDITION}/avatar`, MEMBERS],
  [`POST ${EDITION}/talks/1/slides`, MEMBERS],
  [`GET ${EDITION}/badge-sheets/00000000`, ['admin']],
  [`POST ${EDITION}/badge-logos`, ['admin']],
  [`POST ${EDITION}/guest-lists`, ['admin']],
  [`POST ${EDITION}/scans`, ['admin']],
  [`POST ${EDITION}/programmes`, ['admin']],
  [`POST ${EDITION}/pictures/logo`, ['admin']],
  [`POST ${EDITION}/news-pictures/image`, ['admin']],
  ...ADMINS_TABLES.map((table): WhoMay[0] => [
    `GET ${EDITION}/exports/${table}?format=csv`,
    ['admin'],
  ]),
] satisfies WhoMay;
