// Two days, between which Rome's clocks go forward, with a course of ten hours in Aula A.
import { expect } from 'vitest';
import { loadEditionRules } from '#server/core/sites/editions.ts';
import { admit } from '#server/door/roster/check-in/admit.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import { newRecordId } from '#shared/codes.ts';
import { addCheckpoint } from './checkpoints.ts';
import { startHub } from './hub.ts';

const GUESTS = `Nome;Cognome;Email;Azienda;Tipo biglietto;Codice biglietto
Anna;Zeta;anna@example.com;Esempio;Medico;ANNA-001
Bruno;Bianchi;bruno@example.com;Esempio;Medico;BRUNO-02
Carla;Conti;carla@example.com;Prova;Medico;CARLA-03
Dario;D'Elia;dario@example.com;Prova;Infermiere;DARIO-04
Elena;Ésposito;elena@example.com;;Infermiere;ELENA-05
Fabio;Ferri;fabio@example.com;;Medico;FABIO-06`;

export const sat = (time: string) => Date.parse(`2026-03-28T${time}+01:00`);
export const sun = (time: string) => Date.parse(`2026-03-29T${time}+02:00`);

export const COURSE = {
  name: 'Cardiologia',
  periods: [
    { from: sat('09:00'), until: sat('13:00') },
    { from: sat('14:00'), until: sat('17:00') },
    { from: sun('09:00'), until: sun('12:00') },
  ],
  threshold: 90,
  graceMinutes: 10,
  credits: 1.5,
  creditsPer: 'hour',
  missingExit: 'nothing',
};

export const SAVE_COURSE =
  'mutation ($id: Int, $input: CourseInput!) { saveCourse(editionId: 1, id: $id, input: $input) }';

export async function startCongress() {
  const event = await startHub({ guests: GUESTS });
  const admin = await event.member('admin');
  const a = await addCheckpoint(event, { name: 'Aula A' });
  const b = await addCheckpoint(event, { name: 'Aula B' });
  async function pass(code: string, checkpointId: number, direction: 'entry' | 'exit', at: number) {
    const [rules, ticketId] = [await loadEditionRules(event.hub.db, 1), await event.ticketId(code)];
    const by = { stationKind: 'desk', stationId: null, operatorId: null } as const;
    await changeRoster(event.hub, 1, (change) =>
      admit(change, rules, {
        scanId: newRecordId(),
        request: { ticketId },
        checkpointId,
        direction,
        at,
        ...by,
      }),
    );
  }
  const stays: [string, number, number, number?][] = [
    ['ANNA-001', a, sat('08:50'), sat('13:05')],
    ['ANNA-001', a, sat('13:55'), sat('17:10')],
    ['ANNA-001', a, sun('08:58'), sun('12:00')],
    ['BRUNO-02', a, sat('09:30'), sat('17:00')],
    ['BRUNO-02', a, sun('09:40'), sun('12:30')],
    ['CARLA-03', a, sat('09:31'), sat('17:00')],
    ['CARLA-03', a, sun('09:40'), sun('12:30')],
    ['DARIO-04', a, sat('09:00')],
    ['DARIO-04', a, sun('09:00'), sun('12:00')],
    ['ELENA-05', a, sat('09:00')],
    ['ELENA-05', b, sat('11:00'), sat('12:00')],
    ['ELENA-05', a, sat('14:00'), sat('17:00')],
  ];
  for (const [code, room, from, until] of stays) {
    await pass(code, room, 'entry', from);
    if (until) await pass(code, room, 'exit', until);
  }
  async function call(query: string, variables = {}) {
    const { data, error } = await event.ask(query, variables, admin.token);
    expect(error).toBeUndefined();
    return Object.values(data)[0] as typeof data;
  }
  const get = (path: string, token = admin.token) =>
    fetch(event.origin + path, { headers: { authorization: `Bearer ${token}` } });
  const courseId: number = await call(SAVE_COURSE, { input: { ...COURSE, checkpointIds: [a] } });
  return { event, admin, a, b, courseId, pass, call, get };
}
