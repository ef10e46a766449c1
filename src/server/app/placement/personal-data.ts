import { rowsIn, type PersonalData } from '#server/platform/kept-data.ts';

const goesWithItsParent = async (): Promise<void> => {};

export const PLACEMENT_DATA: Record<string, PersonalData> = {
  companies: rowsIn('companies'),
  jobPosts: {
    read: (db, id) =>
      db
        .selectFrom('jobPosts')
        .innerJoin('companies', 'companies.id', 'jobPosts.companyId')
        .selectAll('jobPosts')
        .where('accountId', '=', id)
        .execute(),
    erase: goesWithItsParent,
  },
  placementConsents: rowsIn('placementConsents'),
  candidacies: rowsIn('candidates'),
  cvs: {
    async read(db, id) {
      const cvs = await db
        .selectFrom('cvs')
        .innerJoin('candidates', 'candidates.id', 'cvs.candidateId')
        .select(['editionId', 'uploadedAt', 'bytes'])
        .where('accountId', '=', id)
        .execute();
      return cvs.map(({ bytes, ...cv }) => ({ ...cv, base64: bytes.toString('base64') }));
    },
    erase: goesWithItsParent,
  },
  jobApplications: {
    read: (db, id) =>
      db
        .selectFrom('jobApplications')
        .innerJoin('candidates', 'candidates.id', 'jobApplications.candidateId')
        .innerJoin('jobPosts', 'jobPosts.id', 'jobApplications.postId')
        .innerJoin('companies', 'companies.id', 'jobPosts.companyId')
        .select(['candidates.editionId', 'companyName', 'jobTitle', 'appliedAt'])
        .where('candidates.accountId', '=', id)
        .execute(),
    erase: goesWithItsParent,
  },
};
