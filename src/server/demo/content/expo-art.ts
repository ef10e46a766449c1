import { createCanvas, PDFDocument } from '@napi-rs/canvas';
import { badgeFont } from '#badge/fonts.ts';

const SIDE = 256;
const colourOf = (number: number, light: number): string =>
  `hsl(${(215 + number * 67) % 360}, 62%, ${light}%)`;

/** Initials on a polygon, the same for the same number. */
export function inventLogo(name: string, number: number): Buffer {
  const canvas = createCanvas(SIDE, SIDE);
  const context = canvas.getContext('2d');
  const corners = [6, 4, 40, 5, 8][number % 5] ?? 6;
  context.translate(SIDE / 2, SIDE / 2);
  for (const [light, turn] of [
    [78, 0.5],
    [36, 0],
  ] as const) {
    context.fillStyle = colourOf(number, light);
    context.beginPath();
    for (let corner = 0; corner < corners; corner++) {
      const angle = ((corner + turn) / corners) * 2 * Math.PI;
      context.lineTo(120 * Math.sin(angle), -120 * Math.cos(angle));
    }
    context.fill();
  }
  context.fillStyle = 'white';
  context.font = badgeFont(80, true);
  context.textAlign = 'center';
  context.fillText(name.replace(/[^A-Z]/g, '').slice(0, 2), 0, 28);
  return canvas.encodeSync('png');
}

export function inventBrochure(name: string, summary: string, number: number): Buffer {
  const document = new PDFDocument({ title: name, creator: 'Foyer' });
  const context = document.beginPage(595, 842);
  context.fillStyle = colourOf(number, 36);
  context.font = badgeFont(40, true);
  context.fillText(name, 60, 140);
  context.font = badgeFont(16, false);
  context.fillText(summary, 60, 180);
  context.fillText('This company is invented, and so is its brochure.', 60, 240);
  document.endPage();
  return document.close();
}
