// Frab's schedule, which Pentabarf, pretalx and wafer also write. Its XML and JSON have one shape.
import { XMLParser } from 'fast-xml-parser';
import { DateTime } from 'luxon';
import { Refusal } from '#shared/refusal.ts';
import { MINUTE } from '#shared/time.ts';
import { badTime, damaged, isObject, objectsIn, paragraphs, textOf } from './reading.ts';
import type { FileSpeaker, RawTalk, Reading } from './reading.ts';

type Node = Record<string, unknown>;

interface Day {
  date: string;
  /** When the day begins. An earlier time belongs to the night after it. */
  change: string;
  zone: string;
}

/** With nothing else to go by, a talk that starts before this is at the end of its day. */
const USUAL_DAY_CHANGE = '04:00';

const parser = new XMLParser({
  ignoreAttributes: false,
  parseTagValue: false,
  htmlEntities: true,
  removeNSPrefix: true,
  attributeNamePrefix: '@',
});

export function readFrabXml(text: string, reading: Reading): RawTalk[] {
  // A schedule has no use for entities of its own, and they can be made to grow without end.
  if (text.includes('<!ENTITY')) throw new Refusal('error.not_a_programme');
  const { schedule } = parseXml(text);
  if (!isObject(schedule)) throw new Refusal('error.not_a_programme');
  const [conference = {}] = objectsIn(schedule.conference);
  return objectsIn(schedule.day).flatMap((node) => {
    const day = dayOf(conference, node['@date'], node['@start']);
    return objectsIn(node.room).flatMap((room) =>
      objectsIn(room.event).map((event) => {
        const people = objectsIn(event.persons).flatMap(({ person }) => [person].flat());
        const flat = { ...event, id: event['@id'], guid: event['@guid'], persons: people };
        return talkOf(flat, textOf(room['@name']), day, reading);
      }),
    );
  });
}

function parseXml(text: string): Node {
  try {
    return parser.parse(text.trimStart(), true) as Node;
  } catch (error) {
    throw damaged(error);
  }
}

export function readFrabJson(conference: Node, reading: Reading): RawTalk[] {
  return objectsIn(conference.days).flatMap((node) => {
    const day = dayOf(conference, node.date, node.day_start);
    return Object.entries(isObject(node.rooms) ? node.rooms : {}).flatMap(([room, events]) =>
      objectsIn(events).map((event) => talkOf(event, room, day, reading)),
    );
  });
}

function dayOf(conference: Node, date: unknown, start: unknown): Day {
  const [, startDate, offset] = /^(\d{4}-\d\d-\d\d)T.*?([+-]\d\d:\d\d)?$/.exec(textOf(start)) ?? [];
  const declared = textOf(conference.day_change).slice(0, 5);
  return {
    date: textOf(date) || (startDate ?? ''),
    // Some conferences give their opening hour here, and hold breakfast before it.
    change: declared && declared < '06:00' ? declared : USUAL_DAY_CHANGE,
    zone: textOf(conference.time_zone_name ?? conference.timezone) || (offset ?? ''),
  };
}

function talkOf(event: Node, room: string, day: Day, reading: Reading): RawTalk {
  const title = textOf(event.title);
  const startsAt = startOf(event, title, day, reading);
  const minutes = minutesIn(textOf(event.duration));
  return {
    sourceId: textOf(event.guid) || textOf(event.id),
    title,
    description: paragraphs(event.subtitle, event.abstract, event.description),
    room: room || textOf(event.room),
    track: textOf(event.track),
    language: textOf(event.language),
    startsAt,
    endsAt: startsAt === null || minutes === null ? null : startsAt + minutes * MINUTE,
    speakers: [event.persons ?? []].flat().map(speakerOf),
    isBreak: /^(break|pause|pausa|lunch|meal)$/i.test(textOf(event.type)),
  };
}

/** The talk's own date is believed over its day's, with which it may disagree. */
function startOf(event: Node, title: string, day: Day, reading: Reading): number | null {
  const where = { title, zone: day.zone };
  const date = textOf(event.date).trim();
  if (date.length > 'yyyy-mm-dd'.length) return reading.instant(date, where);
  const time = textOf(event.start).trim().replace(/^\d:/, '0$&');
  if (!time || !(date || day.date)) return null;
  if (time.includes('T')) return reading.instant(time, where);
  const [hours = '', ...rest] = time.split(':');
  const nights = Math.floor(Number(hours) / 24) || Number(!date && time < day.change);
  const onDate = DateTime.fromISO(date || day.date)
    .plus({ days: nights })
    .toISODate();
  const clock = [String(Number(hours) % 24).padStart(2, '0'), ...rest].join(':');
  if (!onDate) return reading.unreadable(badTime(title, `${date || day.date} ${time}`));
  return reading.instant(`${onDate}T${clock}`, where);
}

/** `hh:mm`, or plain minutes. With three parts pretalx means `d:hh:mm`, and the others `hh:mm:ss`. */
function minutesIn(text: string): number | null {
  if (text.trim().startsWith('-')) return -1;
  if (!/^\d+(:\d\d?){0,2}$/.test(text.trim())) return null;
  const [first = 0, second, third] = text.split(':').map(Number);
  if (second === undefined) return first;
  const hasDays = third !== undefined && /^[1-9]:/.test(text.trim());
  return hasDays ? (first * 24 + second) * 60 + third : first * 60 + second;
}

function speakerOf(person: unknown): FileSpeaker {
  if (!isObject(person)) return { name: textOf(person) };
  const name = person.public_name ?? person.full_public_name ?? person.name ?? person['#text'];
  return { name: textOf(name), biography: textOf(person.biography) };
}
