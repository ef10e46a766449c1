import { drawingSVG, qrcode } from 'bwip-js/browser';

/** The address of a picture. Null for a text too long for any QR. */
export function qrOf(text: string): string | null {
  try {
    const svg = qrcode(
      { bcid: 'qrcode', text, padding: 8, backgroundcolor: 'FFFFFF' },
      drawingSVG(),
    );
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  } catch {
    return null;
  }
}
