import { useSignal } from '@preact/signals';
import { ImportFormat, newIdempotencyKey } from 'pokedex-server/client';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import {
  ImportDocument,
  type ImportInput,
  type ReportFragment,
} from '../../api/generated/graphql.js';
import { step } from '../../state/changes.js';
import { chosenFile, type ChosenFile } from '../../state/chosen-file.js';
import { client, revision } from '../../state/session.js';
import { useAction } from '../../state/use-action.js';
import { figure } from '../../words.js';
import { Problem } from '../common/answered.js';
import { Choice } from '../common/choice.js';
import { Select } from '../common/select.js';
import { ColumnMapping, type Columns } from './column-mapping.js';
import { ImportReport } from './import-report.js';

const FORMAT_NAMES: Record<ImportFormat, string> = {
  POKEDEX_TXT: 'pokedex.txt',
  SIGHTINGS_TXT: 'Sightings',
  EVOLUTIONS_TXT: 'Evolutions',
  ENTRY_LIST: 'Entry list',
  CSV: 'Spreadsheet',
  JSON: 'Backup',
  SHOWDOWN: 'Showdown team',
};

interface Preview {
  readonly of?: ImportInput;
  readonly report?: ReportFragment | undefined;
  readonly error?: unknown;
}

function usePreview(input: ImportInput): Preview {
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

async function commit(name: string, input: ImportInput): Promise<void> {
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

export function ImportPreview({ file: { name, base64 } }: { readonly file: ChosenFile }): VNode {
  const mode = useSignal<'MERGE' | 'REPLACE'>('MERGE');
  const [format, setFormat] = useState<ImportFormat | undefined>(undefined);
  const [wantsSkip, setWantsSkip] = useState(false);
  const [columns, setColumns] = useState<Columns>([]);
  const skipInvalid = wantsSkip && mode.value === 'MERGE';
  // What a replacement would remove depends on changes made meanwhile.
  const basis = mode.value === 'REPLACE' && revision.value;
  const input = useMemo(
    () => ({
      base64,
      format,
      mode: mode.value,
      skipInvalid,
      columns: columns.length > 0 ? [...columns] : null,
    }),
    [format, mode.value, skipInvalid, columns, basis],
  );
  const { of, report, error } = usePreview(input);
  const importing = useAction();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const shown = of === input && !error ? report : undefined;
  const canImport = shown && (shown.errors.length === 0 || (skipInvalid && shown.applied > 0));
  const detected =
    !format && report?.format ? `Read as: ${FORMAT_NAMES[report.format]}` : 'Detect the format';
  return (
    <section class="card stack loose wide" aria-busy={of !== input}>
      <h2 ref={heading} tabIndex={-1}>
        Preview of {name}
      </h2>
      <div class="row loose">
        <Select
          label="Format"
          none={detected}
          values={Object.values(ImportFormat)}
          value={format}
          nameOf={(value) => FORMAT_NAMES[value]}
          onChange={(value) => {
            setFormat(value);
            setColumns([]);
          }}
        />
        <Choice legend="Mode" values={['MERGE', 'REPLACE']} state={mode} />
        <label class="tick">
          <input
            type="checkbox"
            checked={skipInvalid}
            disabled={mode.value === 'REPLACE'}
            onChange={() => setWantsSkip(!wantsSkip)}
          />
          Skip invalid lines
        </label>
      </div>
      <p class="hint">
        {mode.value === 'MERGE'
          ? 'Merging updates the Pokémon that match, and adds the rest.'
          : 'Replacing also removes whatever the file lacks.'}
      </p>
      {(format ?? report?.format) === 'CSV' && (
        <ColumnMapping used={report?.columns ?? []} chosen={columns} onChange={setColumns} />
      )}
      {!of && (
        <p class="loading" role="status">
          Reading the file…
        </p>
      )}
      {report && !error && <ImportReport report={report} />}
      <Problem error={error ?? importing.error} />
      <div class="row">
        <button
          class="primary"
          disabled={!canImport}
          aria-disabled={importing.isBusy}
          onClick={() => importing.run(() => commit(name, input))}
        >
          {importing.isBusy
            ? 'Importing…'
            : shown?.removed
              ? `Import, and remove ${figure(shown.removed)}`
              : 'Import'}
        </button>
        <button onClick={() => (chosenFile.value = undefined)}>Cancel</button>
        {shown && !canImport && (
          <span class="hint">Mend the file and choose it again, or skip its invalid lines.</span>
        )}
      </div>
    </section>
  );
}
