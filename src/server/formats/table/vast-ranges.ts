// SheetJS makes room for every cell that a range claims, so a few bytes can ask it for gigabytes.
import { unzipSync, zipSync } from 'fflate';
import { Refusal } from '#shared/refusal.ts';
import type { TableLimits } from './sheet.ts';

const VAST = String.raw`\s*=\s*["']?0*[1-9]\d{3}`;
const VAST_SPAN = new RegExp(`(colspan|rowspan|MergeAcross|MergeDown)${VAST}`, 'i');
/** In OpenDocument. Empty cells are repeated to the sheet's edge in any file, and cost nothing. */
const VAST_REPEAT = new RegExp(
  `columns-repeated${VAST}[^>]*[^/]>|rows-repeated${VAST}[^>]*[^/]>(\\s*<[^>]*/>){0,2000}\\s*<table:table-cell[^>]*[^/]>`,
);
/** In XLSX. An import has no use for links or widths, and a link may well cover a whole column. */
const LINK_OR_WIDTH = /<(\w+:)?(hyperlink|col)\s[^>]*>/g;

export function withoutVastRanges(source: Buffer | string, limits: TableLimits): Buffer | string {
  const tooWide = new Refusal('error.too_many_columns', { max: limits.columns });
  if (typeof source === 'string' && VAST_SPAN.test(source)) throw tooWide;
  if (typeof source === 'string' || source.toString('latin1', 0, 2) !== 'PK') return source;
  const parts = unzipped(source);
  for (const [name, { buffer, byteOffset, length }] of Object.entries(parts)) {
    if (!/(^content|worksheets\/[^/]*)\.xml$/.test(name)) continue;
    const bytes = Buffer.from(buffer, byteOffset, length);
    const xml = bytes.toString('latin1');
    if (name === 'content.xml' && VAST_REPEAT.test(xml)) throw tooWide;
    for (const { index, 0: tag } of xml.matchAll(LINK_OR_WIDTH))
      bytes.fill(' ', index, index + tag.length);
  }
  const { buffer, byteOffset, length } = zipSync(parts, { level: 0 });
  return Buffer.from(buffer, byteOffset, length);
}

function unzipped(file: Buffer): Record<string, Uint8Array> {
  try {
    return unzipSync(file);
  } catch {
    throw new Refusal('error.workbook_damaged');
  }
}
