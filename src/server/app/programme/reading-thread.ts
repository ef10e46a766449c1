import type { ProgrammeFile } from '#server/formats/programme/read-programme.ts';
import type { FileToRead, Read } from '#server/formats/table/open-file.ts';
import { inThread } from '#server/platform/pool.ts';
import type { Plan } from './import-plan.ts';
import type { Setting } from './match-talks.ts';
import type { KnownProgramme } from './stored-talks.ts';

export interface Planned {
  programme: ProgrammeFile;
  plan: Plan;
}

interface Task extends Setting {
  file: FileToRead;
  /** For the file's times that name no zone. */
  fileZone: string;
  known: KnownProgramme;
}

export const planProgrammeInThread = inThread(
  import.meta.url,
  async ({ file, fileZone, known, isPart, timezone }: Task): Promise<Read<Planned>> => {
    const { readProgramme } = await import('#server/formats/programme/read-programme.ts');
    const { planImport } = await import('./import-plan.ts');
    return readProgramme(file, { timezone: fileZone }, (programme, ask) => {
      const setting = { isPart: isPart || programme.talks.length === 0, timezone };
      return { programme, plan: planImport(programme, known, setting, ask) };
    });
  },
);
