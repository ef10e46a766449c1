import { ABOUT_NOBODY, OWN, via } from '#server/platform/anonymise-rule.ts';
import type { Feature } from '#server/platform/feature.ts';
import { rowsIn } from '#server/platform/kept-data.ts';
import { talkReminderJob } from './agenda/follow-talks.ts';
import * as agendaResolvers from './agenda/resolvers.ts';
import { addSlidesRoute } from './agenda/routes.ts';
import * as editResolvers from './edit-resolvers.ts';
import { exportProgramme } from './export.ts';
import { exportTalkFigures } from './figures.ts';
import * as importResolvers from './import-resolvers.ts';
import * as resolvers from './resolvers.ts';
import { searchProgramme } from './search.ts';

export const programme: Feature = {
  modules: ['TIMETABLE'],
  preparedWhileOff: true,
  resolvers: [agendaResolvers, editResolvers, importResolvers, resolvers],
  routes: [addSlidesRoute],
  jobs: [talkReminderJob],
  exports: {
    programme: { role: 'organise', load: exportProgramme },
    'talk-figures': { role: 'organise', load: exportTalkFigures },
  },
  personalData: {
    savedTalks: rowsIn('savedTalks'),
    talkNotes: rowsIn('talkNotes'),
    talkVotes: rowsIn('talkVotes'),
    calendarLinks: {
      ...rowsIn('calendarLinks'),
      read: (db, id) =>
        db.selectFrom('calendarLinks').select('editionId').where('accountId', '=', id).execute(),
    },
  },
  anonymising: {
    savedTalks: { delete: via('talkId', 'talks') },
    talkNotes: { delete: via('talkId', 'talks') },
    talkVotes: { delete: via('talkId', 'talks') },
    calendarLinks: { delete: OWN },
    speakers: { scrub: OWN, to: { accountId: null } },
    formerNames: ABOUT_NOBODY,
    removedTalks: ABOUT_NOBODY,
    rooms: ABOUT_NOBODY,
    talks: ABOUT_NOBODY,
    tracks: ABOUT_NOBODY,
  },
  search: { speeches: searchProgramme('speeches'), speakers: searchProgramme('speakers') },
};
