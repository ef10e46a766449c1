export const placement = ({ serialKey, bytes }: { serialKey: string; bytes: string }): string => `
  CREATE TABLE companies (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    account_id integer NOT NULL REFERENCES accounts,
    company_name text NOT NULL,
    manager_name text NOT NULL,
    manager_email text NOT NULL,
    phone_number text NOT NULL,
    privacy_url text NOT NULL,
    status text NOT NULL,
    rejection_reason text NOT NULL DEFAULT '',
    revision integer NOT NULL DEFAULT 1,
    stand_id integer REFERENCES stands ON DELETE SET NULL,
    requested_at bigint NOT NULL,
    UNIQUE (account_id, edition_id)
  );
  CREATE INDEX companies_by_status ON companies (edition_id, status, id);
  CREATE INDEX companies_by_stand ON companies (stand_id);

  CREATE TABLE job_posts (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    company_id integer NOT NULL REFERENCES companies ON DELETE CASCADE,
    job_title text NOT NULL,
    job_category text NOT NULL,
    contract_type text NOT NULL,
    working_method text NOT NULL,
    work_location text NOT NULL,
    job_description text NOT NULL,
    due_on text NOT NULL,
    posted integer NOT NULL,
    promoted integer NOT NULL,
    search text NOT NULL,
    created_at bigint NOT NULL
  );
  CREATE INDEX job_posts_in_order ON job_posts (edition_id, promoted, id);
  CREATE INDEX job_posts_by_company ON job_posts (company_id);

  CREATE TABLE candidates (
    id ${serialKey},
    account_id integer NOT NULL REFERENCES accounts,
    edition_id integer NOT NULL REFERENCES editions,
    policy_version text NOT NULL,
    consented_at bigint NOT NULL,
    findable integer NOT NULL DEFAULT 0,
    UNIQUE (account_id, edition_id)
  );
  CREATE INDEX candidates_findable ON candidates (edition_id, findable, id);

  CREATE TABLE cvs (
    candidate_id integer PRIMARY KEY REFERENCES candidates ON DELETE CASCADE,
    size integer NOT NULL,
    uploaded_at bigint NOT NULL,
    bytes ${bytes} NOT NULL
  );

  CREATE TABLE job_applications (
    id ${serialKey},
    post_id integer NOT NULL REFERENCES job_posts ON DELETE CASCADE,
    candidate_id integer NOT NULL REFERENCES candidates ON DELETE CASCADE,
    applied_at bigint NOT NULL,
    UNIQUE (candidate_id, post_id)
  );
  CREATE INDEX job_applications_by_post ON job_applications (post_id, id);

  CREATE TABLE placement_consents (
    id ${serialKey},
    account_id integer NOT NULL REFERENCES accounts,
    edition_id integer NOT NULL REFERENCES editions,
    kind text NOT NULL,
    accepted integer NOT NULL,
    policy_version text NOT NULL,
    at bigint NOT NULL
  );
  CREATE INDEX placement_consents_by_account ON placement_consents (account_id);
  CREATE INDEX placement_consents_by_edition ON placement_consents (edition_id);
`;
