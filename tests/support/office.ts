import { picturePath } from '#shared/office.ts';
import { colourPicture } from './badges.ts';
import type { TestHub } from './hub.ts';

/** Calls the API as one account, in edition 1 unless told otherwise. */
export function officeOf(event: TestHub, token: string) {
  const change =
    (field: string, type: string) =>
    (input: object, editionId = 1) =>
      event.ask(
        `mutation ($editionId: Int!, $input: ${type}!) { result: ${field}(editionId: $editionId, input: $input) }`,
        { editionId, input },
        token,
      );
  return {
    ask: (query: string) => event.ask(query, {}, token),
    saveSite: change('saveSite', 'SiteChanges'),
    createSite: change('createSite', 'NewSiteInput'),
    saveEdition: change('saveEdition', 'EditionChanges'),
    createEdition: change('createEdition', 'NewEditionInput'),
    addPage: change('saveCustomPage', 'CustomPageInput'),
    async upload(shape: string, editionId = 1, body: Buffer = colourPicture()) {
      const response = await fetch(event.origin + picturePath(editionId, shape), {
        method: 'POST',
        headers: { authorization: `Bearer ${token}` },
        body: new Uint8Array(body),
      });
      const { id, errors } = await response.json();
      return id ? `/v1/files/${id}` : errors[0].message;
    },
  };
}

export const adminOf = async (event: TestHub, editionId = 1) =>
  officeOf(event, (await event.member('admin', editionId)).token);

export const titled = (title: string, body = '') => ({ texts: [{ locale: 'en-US', title, body }] });
