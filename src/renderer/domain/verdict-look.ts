import {
  Ban,
  CalendarClock,
  CircleCheck,
  CircleHelp,
  ClipboardX,
  Clock,
  DoorOpen,
  Hourglass,
} from 'lucide-react';
import {
  History,
  IdCard,
  PackageCheck,
  ShieldX,
  TicketX,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { afterPaint } from '#renderer/ui/after-paint.ts';
import type { Verdict } from '#shared/admission/verdicts.ts';
import type { ScanResult } from '#shared/desk.ts';
import type { Volume } from '#shared/scanning/settings.ts';

interface Look {
  icon: LucideIcon;
  /** Text in `ink` on `colour` meets WCAG AA. */
  colour: string;
  ink: string;
  /** Pitches in hertz, one a beep. Rising is good news. */
  tune: number[];
}

const onDark = (colour: string): Pick<Look, 'colour' | 'ink'> => ({ colour, ink: '#fff' });
const onLight = (colour: string): Pick<Look, 'colour' | 'ink'> => ({ colour, ink: '#1a1400' });

export const VERDICT_LOOKS: Record<Verdict, Look> = {
  admitted: { icon: CircleCheck, ...onDark('#15733a'), tune: [880, 1320] },
  'handed-over': { icon: PackageCheck, ...onDark('#15733a'), tune: [880, 1320] },
  exited: { icon: DoorOpen, ...onDark('#1d4ed8'), tune: [1320, 880] },
  'already-used': { icon: History, ...onLight('#fbbf24'), tune: [520, 520] },
  pending: { icon: Hourglass, ...onLight('#fb923c'), tune: [520, 620, 520] },
  'not-checked-in': { icon: IdCard, ...onLight('#67e8f9'), tune: [620, 620, 520] },
  'too-early': { icon: Clock, ...onDark('#6d28d9'), tune: [440, 520] },
  'too-late': { icon: CalendarClock, ...onDark('#86198f'), tune: [520, 440] },
  'wrong-ticket': { icon: TicketX, ...onDark('#9a3412'), tune: [440, 330, 440] },
  'not-booked': { icon: ClipboardX, ...onDark('#4338ca'), tune: [440, 330, 330] },
  full: { icon: Users, ...onDark('#115e59'), tune: [440, 440, 330] },
  unknown: { icon: CircleHelp, ...onDark('#475569'), tune: [260] },
  revoked: { icon: ShieldX, ...onDark('#881337'), tune: [260, 260, 260] },
  cancelled: { icon: Ban, ...onDark('#b91c1c'), tune: [330, 220] },
};

/** An exit is never refused, but one with something wrong looks and sounds like that. */
export function seemsLike({ verdict, remark }: Pick<ScanResult, 'verdict' | 'remark'>): Verdict {
  if (remark === 'no-entry') return 'not-checked-in';
  return remark === 'revoked' || remark === 'cancelled' || remark === 'pending' ? remark : verdict;
}

const BEEP_SECONDS = 0.11;
const GAINS: Record<Volume, number> = { off: 0, quiet: 0.04, normal: 0.15, loud: 0.6 };
let audio: AudioContext | undefined;
let gain = GAINS.normal;

export function setVolume(volume: Volume): void {
  gain = GAINS[volume];
}

/** Staff look at the visitor, not the screen. It waits for the paint, since opening audio can be slow. */
export function sound(verdict: Verdict): void {
  void afterPaint().then(() => play(VERDICT_LOOKS[verdict].tune));
}

function play(tune: number[]): void {
  if (gain === 0) return;
  audio ??= new AudioContext();
  const volume = new GainNode(audio, { gain });
  volume.connect(audio.destination);
  for (const [index, frequency] of tune.entries()) {
    const start = audio.currentTime + index * BEEP_SECONDS * 1.25;
    const beep = new OscillatorNode(audio, { frequency, type: 'triangle' });
    beep.connect(volume);
    beep.start(start);
    beep.stop(start + BEEP_SECONDS);
  }
}
