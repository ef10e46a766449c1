import { createCanvas } from '@napi-rs/canvas';
import { keepFile } from '#server/core/files/store.ts';
import type { Hub } from '#server/platform/hub.ts';
import { CONSOLE } from '#server/platform/viewer.ts';
import { INBOX_PATH } from '#shared/news.ts';
import { DAY, HOUR } from '#shared/time.ts';
import { saveArea } from '#server/app/news/areas.ts';
import { saveAnnouncement } from '#server/app/news/edit.ts';

/** Each is a title and a message in English, then in Italian. */
const TEXTS = {
  welcome: [
    'Welcome to the conference',
    'Doors open at **8:30**. Have [your QR code](/user/badge) ready, and your badge prints in seconds.\n\n## Make it yours\n\n- Save talks from the [programme](/timetable).\n- Choose [how we reach you](/user/notifications).',
    'Ti diamo il benvenuto alla conferenza',
    'Si entra dalle **8:30**. Tieni pronto [il codice QR](/user/badge): il badge si stampa in pochi secondi.\n\n## Organizzati\n\n- Salva gli interventi dal [programma](/timetable).\n- Scegli [come ricevere gli avvisi](/user/notifications).',
  ],
  lunch: [
    'Lunch is in the courtyard',
    'From 13:00, with vegetarian and gluten-free dishes at the tables by the fountain.',
    'Il pranzo è in cortile',
    'Dalle 13:00. I piatti vegetariani e senza glutine sono ai tavoli vicino alla fontana.',
  ],
  survey: [
    'Tell us how it is going',
    'Five questions, two minutes. Your answers shape next year’s programme.',
    'Dicci come sta andando',
    'Cinque domande, due minuti. Le tue risposte ci aiutano a preparare la prossima edizione.',
  ],
  drinks: [
    'Drinks on the terrace tonight',
    'Join us on the terrace after the last talk for drinks and something to eat. Bring your badge, take the lift to the top floor, and stay until the sun has gone down.',
    'Stasera aperitivo in terrazza',
    'Dopo l’ultimo intervento ti aspettiamo in terrazza per un aperitivo. Porta con te il badge, prendi l’ascensore fino all’ultimo piano e resta con noi fino al tramonto.',
  ],
} as const;

function drawBanner(): Buffer {
  const canvas = createCanvas(1200, 500);
  const context = canvas.getContext('2d');
  const dusk = context.createLinearGradient(0, 0, 1200, 500);
  dusk.addColorStop(0, '#3b3fb6');
  dusk.addColorStop(1, '#f08c6b');
  context.fillStyle = dusk;
  context.fillRect(0, 0, 1200, 500);
  context.fillStyle = '#ffffff38';
  for (let arch = 0; arch < 7; arch += 1) {
    context.beginPath();
    context.roundRect(45 + arch * 165, 170, 120, 400, 60);
    context.fill();
  }
  return canvas.encodeSync('jpeg', 85);
}

export async function inventNews(hub: Hub, editionId: number): Promise<void> {
  const { db, clock } = hub;
  const area = (name: string): Promise<number> => saveArea(hub, { editionId, name });
  const [info, community] = [await area('Info'), await area('Community')];
  const imageId = await keepFile(hub, { type: 'image/jpeg', bytes: drawBanner() }, {});
  await db.insertInto('newsPictures').values({ fileId: imageId, editionId }).execute();
  const members = await db
    .selectFrom('roles')
    .select('accountId')
    .distinct()
    .where('editionId', '=', editionId)
    .execute();

  function write(name: keyof typeof TEXTS, italian: boolean, more: object): Promise<number> {
    const [title, message] = TEXTS[name].slice(italian ? 2 : 0);
    const draft = { kind: 'news', status: 'draft', language: italian ? 'it' : 'en-US' };
    return saveAnnouncement(hub, CONSOLE, { editionId }, { ...draft, title, message, ...more });
  }
  // As though it had gone out earlier, so that opening the demo alerts nobody.
  async function backdate(id: number, hoursAgo: number): Promise<void> {
    const at = clock() - hoursAgo * HOUR;
    await db
      .updateTable('announcements')
      .set({ status: 'published', createdAt: at, sentAt: at, recipients: members.length })
      .where('id', '=', id)
      .execute();
  }

  const survey = { typology: 'external', link: 'https://example.com/survey', areaIds: [community] };
  for (const italian of [true, false]) {
    await backdate(await write('welcome', italian, { imageId, areaIds: [info] }), 26);
    await backdate(await write('lunch', italian, { areaIds: [info] }), 3);
    await backdate(await write('survey', italian, survey), 1);
  }
  await write('drinks', false, { areaIds: [community] });
  await write('drinks', true, { kind: 'push', status: 'scheduled', scheduledAt: clock() + DAY });

  const announcementId = await write('drinks', false, { kind: 'push', language: null });
  await backdate(announcementId, 2);
  const [title, body] = TEXTS.drinks;
  const notice = { editionId, announcementId, title, body, path: INBOX_PATH };
  const sent = { tag: `announcement ${announcementId}`, createdAt: clock() - 2 * HOUR };
  await db
    .insertInto('notices')
    .values(members.map((member) => ({ ...member, ...notice, ...sent, category: 'news' })))
    .execute();
}
