import { isOnStage, type Talk } from '#renderer/domain/programme.ts';
import { overlaps } from '#shared/programme.ts';

export interface Clash {
  /** The room or the speaker that is wanted twice. */
  over: string;
  title: string;
}

/** By talk: the others that want its room, or one of its speakers, at the same time. */
export function clashesIn(talks: Talk[]): Map<number, Clash[]> {
  const wants = talks
    .filter(isOnStage)
    .flatMap((talk) =>
      [talk.room ?? [], talk.speakers].flat().map((wanted) => ({ ...talk, wanted })),
    );
  const clashes = new Map<number, Clash[]>();
  for (const [{ name: over }, wanting] of Map.groupBy(wants, ({ wanted }) => wanted)) {
    for (const pair of overlaps(wanting)) {
      for (const [own, { title }] of [pair, [pair[1], pair[0]]] as const)
        clashes.set(own.id, [...(clashes.get(own.id) ?? []), { over, title }]);
    }
  }
  return clashes;
}
