const MB = 1024 * 1024;

export const FILE_LIMITS = {
  imageBytes: 10 * MB,
  imagePixels: 50_000_000,
  pdfBytes: 25 * MB,
} as const;

export type FileType = 'image/jpeg' | 'image/png' | 'application/pdf';

/** Enough for a public file. Any other needs the signature that `fileUrl` adds. */
export const filePath = (id: string): string => `/v1/files/${id}`;
