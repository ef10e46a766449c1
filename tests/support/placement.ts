import { expect } from 'vitest';
import { inventCv } from '#server/demo/content/placement-cv.ts';
import { cvPath, cvUploadPath } from '#shared/placement.ts';
import { DAY, dayOf } from '#shared/time.ts';
import { startHub } from './hub.ts';
import { networker } from './people.ts';

export const COMPANY = {
  companyName: 'Sample Works',
  managerName: 'Carla Assunti',
  managerEmail: 'jobs@example.com',
  phoneNumber: '+39 000 000 0000',
  privacyUrl: 'https://example.com/privacy',
};

export const CV = await inventCv('Ada Quillfeather', 'Engineer');
export const PROGRAM = Buffer.from('MZ\x90\0This program cannot be run in DOS mode.', 'latin1');
export const tooLargeCv = () => Buffer.concat([CV, Buffer.alloc(26 * 2 ** 20), CV]);

/** A hub with an admin, and the ways to add companies and candidates to it. */
export async function startJobFair() {
  const event = await startHub();
  const inDays = (days: number) => dayOf(event.clock() + days * DAY, 'Europe/Rome');

  async function person(name: string) {
    const account = await networker(event, name);
    async function http(path: string, body?: Buffer) {
      const headers = { authorization: `Bearer ${account.token}` };
      const response = await fetch(
        event.origin + path,
        body ? { method: 'POST', headers, body: new Uint8Array(body) } : { headers },
      );
      const bytes = Buffer.from(await response.arrayBuffer());
      const error = response.ok ? undefined : JSON.parse(bytes.toString()).errors[0].message;
      return { bytes, error, headers: response.headers };
    }
    return {
      ...account,
      http,
      /** Returns the refusal, if there is one. */
      act: async (name: string, args = '') =>
        (await account.ask(`mutation { ${name}(editionId: 1, ${args}) }`)).error,
      async read(name: string, fields: string, args = '') {
        const { data, error } = await account.ask(
          `{ ${name}(editionId: 1, ${args}) { ${fields} } }`,
        );
        return error ?? data[name];
      },
      request: async (more = {}) =>
        (
          await account.ask(
            'mutation ($input: JobCompanyInput!) { requestJobCompany(editionId: 1, input: $input) }',
            { input: { ...COMPANY, ...more } },
          )
        ).error,
      /** Returns its id, or the refusal. */
      async save(more = {}, id?: number) {
        const input = {
          jobTitle: 'Engineer',
          jobCategory: 'software',
          contractType: 'full_time',
          workingMethod: 'remote',
          workLocation: 'Forlì',
          jobDescription: 'Build things.',
          dueOn: inDays(30),
          promoted: false,
          ...more,
        };
        const { data, error } = await account.ask(
          'mutation ($id: Int, $input: JobPostInput!) { saveJobPost(editionId: 1, id: $id, input: $input) }',
          { id, input },
        );
        return error ?? data.saveJobPost;
      },
      upload: async (file: Buffer) => (await http(cvUploadPath(1), file)).error,
      cvOf: (owner: { id: number }) => http(cvPath(1, owner.id)),
    };
  }
  type Person = Awaited<ReturnType<typeof person>>;

  const admin = await person('Olga Admin');
  await event.hub.db
    .insertInto('roles')
    .values({ accountId: admin.id, editionId: 1, role: 'admin' })
    .execute();

  async function decide(manager: Person, reason?: string) {
    const { id, revision } = await manager.read('myJobCompany', 'id revision');
    const seen = `id: ${id}, revision: ${revision}`;
    return reason === undefined
      ? admin.act('approveJobCompany', seen)
      : admin.act('rejectJobCompany', `${seen}, rejectionReason: "${reason}"`);
  }

  async function company(companyName: string) {
    const manager = await person('Carla Assunti');
    await manager.request({ companyName });
    expect(await decide(manager)).toBeUndefined();
    async function post(more = {}): Promise<number> {
      const id = await manager.save(more);
      expect(await manager.act('setJobPostVisible', `id: ${id}, visible: true`)).toBeUndefined();
      return id;
    }
    return { ...manager, post };
  }

  async function candidate(name: string) {
    const one = await person(name);
    await one.act('givePlacementConsents', 'policyVersion: "1", accepted: [keeping, applying]');
    expect(await one.upload(CV)).toBeUndefined();
    return one;
  }

  return { event, admin, inDays, person, decide, company, candidate };
}
