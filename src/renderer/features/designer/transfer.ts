import { fetchFile, uploadFile } from '#renderer/domain/hub/files.ts';
import { saveFile } from '#renderer/ui/save-file.ts';
import { logoUploadPath, sheetsPath, type Logo } from '#shared/badge/files.ts';
import { LIMITS } from '#shared/limits.ts';

export const uploadLogo = (file: File, editionId: number, token: string | null): Promise<Logo> =>
  uploadFile(logoUploadPath(editionId), token, file, LIMITS.logoUploadBytes);

export async function downloadSheets(
  editionId: number,
  id: string,
  token: string | null,
): Promise<void> {
  saveFile('badges.pdf', await fetchFile(sheetsPath(editionId, id), token));
}
