import { newIdempotencyKey } from 'pokedex-server/client';
import { useEffect, useState } from 'preact/hooks';
import { ImportDocument, type ImportInput, type ReportFragment } from '../api/generated/graphql.js';
import { step } from './changes.js';
import { chosenFile } from './chosen-file.js';
import { client } from './session.js';

interface Preview {
  readonly of?: ImportInput;
  readonly report?: ReportFragment | undefined;
  readonly error?: unknown;
}

/** The last report stays until the next one comes. */
export function usePreview(input: ImportInput): Preview {
  const [preview, setPreview] = useState<Preview>({});
  useEffect(() => {
    const request = new AbortController();
    client.value.request(ImportDocument, { input: { ...input, dryRun: true } }, request).then(
      ({ importFile }) => setPreview({ of: input, report: importFile }),
      (error: unknown) => {
        if (!request.signal.aborted) setPreview(({ report }) => ({ of: input, report, error }));
      },
    );
    return () => request.abort();
  }, [input]);
  return preview;
}

export async function commitImport(name: string, input: ImportInput): Promise<void> {
  await step(`Imported ${name}.`, async (api) => {
    const { importFile } = await api.request(ImportDocument, {
      input: { ...input, idempotencyKey: newIdempotencyKey() },
    });
    if (!importFile.committed)
      throw new Error(`Nothing was imported. ${importFile.errors[0]?.message ?? ''}`);
    return importFile;
  });
  chosenFile.value = undefined;
}
