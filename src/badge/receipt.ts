import type { BadgeContent } from '#shared/badge/content.ts';

/** On a page of its own size, in base64. */
export async function receiptToPdf(receipt: BadgeContent): Promise<string> {
  const { badgeToPdf } = await import('./pdf.ts');
  const { width, height } = receipt.template;
  const centre = { x: width / 2, y: height / 2 };
  const file = await badgeToPdf(receipt, {
    page: { width, height },
    centre,
    rotation: 0,
    scale: 1,
  });
  return file.toString('base64');
}
