import { startLounge } from './meetings.ts';

export const STANDS = `Name,Expo,Category,Tier,Position,Summary,Website,Passes
Vetrina Labs,Main hall,Software,Gold,A1,Analytics for teams,example.com,2
Finta Robotics,Main hall,Hardware,Silver,B1,"Small arms, small workshops",,4
Caffè Esempio,Village,Food,,S1,Espresso all day,,`;

export const PDF = '%PDF-1.4\nA brochure\n%%EOF\n';

/** A hub with one stand, which has two passes and is managed by Ada. */
export async function startExpo() {
  const lounge = await startLounge();
  const { event, admin, ada } = lounge;
  type Person = typeof admin;

  const expoId = await admin.act('saveExpoPart', 'part: expos, name: "Main hall"');
  const saveStand = (input: object, standId?: number) =>
    admin.call(
      'mutation ($standId: Int, $input: StandInput!) { saveStand(editionId: 1, standId: $standId, input: $input) }',
      { standId, input: { expoId, ...input } },
    );
  const standId = await saveStand({ name: 'Sample Works', passQuota: 2, managerEmail: ada.email });

  async function upload(who: Person, path: string, body: string | Buffer) {
    const headers = { authorization: `Bearer ${who.token}` };
    const response = await fetch(`${event.origin}/v1/editions/1/${path}`, {
      method: 'POST',
      headers,
      body: new Uint8Array(Buffer.from(body)),
    });
    const answer = await response.json();
    return answer.errors?.[0].message ?? answer.id ?? answer.uploadId;
  }

  return {
    ...lounge,
    expoId,
    standId,
    saveStand,
    upload,
    onStand: (who: Person, field: string, args = '') =>
      who.act(field, `standId: ${standId}, ${args}`),
    view: (who: Person, fields: string, id = standId) =>
      who.call(`{ stand(editionId: 1, standId: ${id}) { ${fields} } }`),
    office: (who: Person, fields: string) =>
      who.call(`{ standOffice(editionId: 1, standId: ${standId}) { ${fields} } }`),
    stands: async (fields = 'name') =>
      (await ada.call(`{ expoDirectory(editionId: 1) { stands { ${fields} } } }`)).stands,
    async importStands(file: string | Buffer, dryRun = false) {
      return admin.call(`mutation { importStands(editionId: 1, uploadId: "${await upload(admin, 'stand-lists', file)}", dryRun: ${dryRun}) {
        added updated unchanged managers newParts columns { heading use } problems { row column kind } } }`);
    },
  };
}
