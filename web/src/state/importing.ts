import { signal } from '@preact/signals';
import type { ImportInput, ImportReportDetailsFragment } from 'pokedex-server/client';
import { useEffect, useState } from 'preact/hooks';
import { step } from './changes.js';
import { chosenFile } from './chosen-file.js';
import { client } from './session.js';

export type Report = ImportReportDetailsFragment;

/** From the file that powering on last read. */
export const editWarnings = signal<Report['warnings']>([]);
client.subscribe(() => (editWarnings.value = []));

interface Preview {
  readonly of?: ImportInput;
  readonly report?: Report | undefined;
  readonly error?: unknown;
}

/** The last report stays until the next one comes. */
export function usePreview(input: ImportInput): Preview {
  const [preview, setPreview] = useState<Preview>({});
  useEffect(() => {
    const request = new AbortController();
    client.value.importFile({ ...input, dryRun: true }, request).then(
      (report) => setPreview({ of: input, report }),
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
    const report = await api.importFile(input);
    if (!report.committed)
      throw new Error(`Nothing was imported. ${report.errors[0]?.message ?? ''}`);
    return report;
  });
  chosenFile.value = undefined;
}
