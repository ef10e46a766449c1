import { fetchFile } from '#renderer/domain/hub/files.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { saveFile } from '#renderer/ui/save-file.ts';
import { useAction, type Action } from '#renderer/ui/use-action.tsx';
import { vcardPath, type ALL_VCARDS } from '#shared/contacts.ts';

export function useVcards(which: number | typeof ALL_VCARDS, name: string): Action<[]> {
  const { editionId } = useSite();
  const tokens = useTokens();
  return useAction(async () =>
    saveFile(`${name}.vcf`, await fetchFile(vcardPath(editionId, which), tokens.access())),
  );
}
