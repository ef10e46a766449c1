/** The only addresses that are handed to a browser or a mail program. */
export function isOutsideLink(link: string): boolean {
  if (/[\s\p{Cc}]/u.test(link) || !URL.canParse(link)) return false;
  const { protocol, pathname, username, password } = new URL(link);
  if (protocol === 'mailto:') return pathname !== '';
  return /^https?:\/\//i.test(link) && username === '' && password === '';
}
