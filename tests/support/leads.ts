import { GUESTS, startHub } from './hub.ts';
import { networker } from './people.ts';

/** Stand 1 has a manager and a colleague, and stand 2 a rival. Ada and Bo are visitors. */
export async function startFair() {
  const event = await startHub({ guests: GUESTS });
  const { db } = event.hub;
  await db.insertInto('expos').values({ editionId: 1, name: 'Hall A' }).execute();
  await db
    .insertInto('stands')
    .values(['Vetrina Labs', 'Finta Robotics'].map((name) => ({ editionId: 1, expoId: 1, name })))
    .execute();
  async function staff(name: string, standId: number, isManager: 0 | 1) {
    const person = await networker(event, name);
    const accountId = person.id;
    await db.insertInto('standStaff').values({ standId, accountId, isManager }).execute();
    await db
      .insertInto('roles')
      .values({ accountId, editionId: 1, role: 'exhibitor-manager' })
      .execute();
    return person;
  }
  return {
    event,
    manager: await staff('Mia Capo', 1, 1),
    colleague: await staff('Cleo Banco', 1, 0),
    rival: await staff('Rita Altra', 2, 1),
    ada: await networker(event, 'Ada Uno'),
    bo: await networker(event, 'Bo Due'),
  };
}
