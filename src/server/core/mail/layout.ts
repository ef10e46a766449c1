import { z } from 'zod';
import { DEFAULT_PRIMARY_COLOR } from '#shared/site.ts';
import type { Letterhead } from './letterhead.ts';

/** All of it is plain text, which the layout escapes. */
export const letterSchema = z.object({
  subject: z.string(),
  paragraphs: z.array(z.string()),
  /** A button that leads to a path of the site. */
  action: z.object({ label: z.string(), path: z.string().startsWith('/') }).optional(),
  footnote: z.string().optional(),
  attachments: z
    .array(
      z.object({
        filename: z.string(),
        contentType: z.string(),
        base64: z.string(),
        /** Shows a picture in the letter itself, with this description. */
        shownAs: z.string().optional(),
      }),
    )
    .optional(),
});
export type Letter = z.infer<typeof letterSchema>;

const escape = (text: string): string =>
  text.replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export const contentId = (position: number): string => `picture-${position}@foyer`;

const smallPrint = ({ footnote }: Letter, { t, supportEmail }: Letterhead): string[] =>
  [footnote, supportEmail && t('mail.support', { email: supportEmail })].flatMap((line) =>
    line ? [line] : [],
  );

export function toText(letter: Letter, head: Letterhead, origin: string): string {
  const { paragraphs, action } = letter;
  const link = action ? [`${action.label}:\n${origin}${action.path}`] : [];
  return [...paragraphs, ...link, ...smallPrint(letter, head), head.siteName].join('\n\n');
}

function inkOn(color: string): string {
  const [red = 0, green = 0, blue = 0] = Buffer.from(color.slice(1), 'hex');
  return 0.299 * red + 0.587 * green + 0.114 * blue > 150 ? '#000000' : '#ffffff';
}

/** A table with inline styles, which is what every mail program draws alike. */
export function toHtml(letter: Letter, head: Letterhead, origin: string): string {
  const { subject, paragraphs, action, attachments = [] } = letter;
  const color = /^#[\da-f]{6}$/i.test(head.color) ? head.color : DEFAULT_PRIMARY_COLOR;
  const brand = `background:${color};color:${inkOn(color)};font-weight:bold`;
  const button = `${brand};display:inline-block;padding:12px 20px;border-radius:8px;text-decoration:none`;
  const body = [
    `<h1 style="font-size:20px;margin:0">${escape(subject)}</h1>`,
    ...paragraphs.map((text) => `<p>${escape(text).replaceAll('\n', '<br>')}</p>`),
    ...attachments.map(({ shownAs }, position) =>
      shownAs
        ? `<p><img src="cid:${contentId(position)}" alt="${escape(shownAs)}" width="220"></p>`
        : '',
    ),
    action
      ? `<p><a href="${escape(origin + action.path)}" style="${button}">${escape(action.label)}</a></p>`
      : '',
    ...smallPrint(letter, head).map(
      (text) => `<p style="font-size:13px;color:#555555">${escape(text)}</p>`,
    ),
  ];
  return `<!doctype html>
<html lang="${head.locale}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escape(subject)}</title></head>
<body style="margin:0;padding:16px;background:#f3f4f6;color:#1a1b1e;font:16px/1.5 Arial,sans-serif">
<table role="presentation" align="center" cellspacing="0" style="width:100%;max-width:560px;background:#ffffff">
<tr><td style="${brand};padding:16px 24px;font-size:18px">${escape(head.siteName)}</td></tr>
<tr><td style="padding:24px">${body.join('\n')}</td></tr>
</table>
</body>
</html>`;
}
