export const pages = ({ serialKey }: { serialKey: string }): string => `
  CREATE TABLE pages (
    id ${serialKey},
    edition_id integer NOT NULL REFERENCES editions,
    in_menu integer NOT NULL,
    position integer NOT NULL
  );
  CREATE INDEX pages_by_edition ON pages (edition_id);

  CREATE TABLE page_texts (
    page_id integer NOT NULL REFERENCES pages ON DELETE CASCADE,
    locale text NOT NULL,
    title text NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (page_id, locale)
  );

  CREATE TABLE page_views (
    site_id integer NOT NULL REFERENCES sites,
    day text NOT NULL,
    route text NOT NULL,
    views integer NOT NULL,
    PRIMARY KEY (site_id, day, route)
  );
`;
