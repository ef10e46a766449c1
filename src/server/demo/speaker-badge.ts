import { saveTemplate } from '#server/door/badges/templates.ts';
import type { Hub } from '#server/platform/hub.ts';
import { DEFAULT_TEMPLATE, type BadgeElement } from '#shared/badge/template.ts';

const LOGO_PIXELS = 240;

/** Three arches, one inside the other: the doorway of an invented conference. */
async function drawLogo(): Promise<string> {
  const { createCanvas } = await import('@napi-rs/canvas');
  const canvas = createCanvas(LOGO_PIXELS, LOGO_PIXELS);
  const context = canvas.getContext('2d');
  for (const [ring, colour] of ['#141b4d', '#5c7cfa', '#ffc94d'].entries()) {
    const inset = ring * 38;
    const width = LOGO_PIXELS - 2 * inset;
    context.beginPath();
    context.roundRect(inset, inset, width, LOGO_PIXELS - inset, [width / 2, width / 2, 0, 0]);
    context.fillStyle = colour;
    context.fill();
  }
  return canvas.toDataURL('image/png');
}

/** Speakers get a badge of their own, on the same stock as everyone else. */
export async function designSpeakerBadge(hub: Hub, editionId: number): Promise<void> {
  const { id } = await hub.db
    .selectFrom('ticketTypes')
    .select('id')
    .where('editionId', '=', editionId)
    .where('name', '=', 'Speaker')
    .executeTakeFirstOrThrow();
  const plain = { type: 'text', align: 'left', bold: false, inverted: false, x: 6 } as const;
  const bold = { ...plain, bold: true };
  const elements: BadgeElement[] = [
    { type: 'logo', image: await drawLogo(), x: 6, y: 4, width: 12, height: 12 },
    { ...bold, text: '{eventName}', x: 21, y: 6, width: 74.6, height: 9, size: 16, minSize: 9 },
    { ...bold, text: '{firstName}', y: 18, width: 89.6, height: 15, size: 34, minSize: 17 },
    { ...plain, text: '{lastName}', y: 33, width: 62, height: 11, size: 22, minSize: 12 },
    { ...bold, text: '{company}', y: 45, width: 62, height: 8, size: 13, minSize: 9 },
    { ...plain, text: '{role}', y: 52.5, width: 62, height: 6.5, size: 11, minSize: 8 },
    { type: 'qr', x: 71, y: 34, width: 27, height: 27 },
    {
      ...bold,
      text: '{ticketType}',
      y: 62,
      width: 89.6,
      height: 10,
      size: 18,
      minSize: 10,
      align: 'center',
      inverted: true,
      capitals: true,
    },
  ];
  await saveTemplate(hub, editionId, id, { ...DEFAULT_TEMPLATE, elements });
}
