import { z } from 'zod';
import { recordId, requiredText, text } from './inputs.ts';
import { SECOND } from './time.ts';

export const VIDEO_LIMITS = {
  /** Each sends their picture to every other, which a laptop's uplink bears up to about here. */
  people: 6,
  rooms: 50,
  roomName: 80,
  link: 2000,
  servers: 5,
  server: 300,
  secret: 200,
  description: 32_000,
} as const;

/** A browser says this often that it is still in a room, and loses its seat after that long. */
export const SEAT_HEARTBEAT = 5 * SECOND;
export const SEAT_LIFE = 30 * SECOND;

/** `meeting:ID` or `room:ID`. */
export const callKey = z.string().regex(/^(meeting|room):[1-9]\d{0,8}$/);

export const videoRoomInput = z.object({
  name: requiredText(VIDEO_LIMITS.roomName),
  link: text(VIDEO_LIMITS.link)
    .trim()
    .refine((link) => link === '' || URL.parse(link)?.protocol === 'https:', 'error.video_link'),
});

const ICE_URL = /^(stuns?:[\w.-]+(:\d{1,5})?|turns?:[\w.-]+(:\d{1,5})?(\?transport=(udp|tcp))?)$/;
const hasGoodPort = (url: string): boolean => {
  const port = Number(/^\w+:[^:]+:(\d+)/.exec(url)?.[1] ?? 1);
  return port >= 1 && port <= 65_535;
};

export const videoServersInput = z.object({
  servers: z
    .array(
      text(VIDEO_LIMITS.server).refine(
        (url) => ICE_URL.test(url) && hasGoodPort(url),
        'error.video_server',
      ),
    )
    .max(VIDEO_LIMITS.servers, 'error.video_server'),
  /** Left out, the stored one stays. */
  secret: text(VIDEO_LIMITS.secret).nullish(),
  username: text(VIDEO_LIMITS.secret).trim().nullish(),
});

const signal = z.object({
  seatId: recordId,
  /** New for each offer. An answer repeats its offer's. */
  attempt: recordId,
  description: text(VIDEO_LIMITS.description),
});
export type Signal = z.infer<typeof signal>;

export const seatInput = z.object({
  call: callKey,
  seatId: recordId,
  /** Takes the place of any seat that this person has from another tab or device. */
  joining: z.boolean(),
  muted: z.boolean(),
  cameraOff: z.boolean(),
  sharing: z.boolean(),
  signals: z.array(signal).max(VIDEO_LIMITS.people),
  /** The attempts whose signal has already come. */
  heard: z.array(recordId).max(2 * VIDEO_LIMITS.people),
});
