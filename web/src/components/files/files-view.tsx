import type { ExportFormat } from 'pokedex-server/client';
import type { VNode } from 'preact';
import { enqueue } from '../../state/changes.js';
import { chooseFile, chosenFile } from '../../state/chosen-file.js';
import { useAction } from '../../state/use-action.js';
import { Problem } from '../common/answered.js';
import { ImportPreview } from './import-preview.js';

const EXPORTS: readonly { format: ExportFormat; name: string; use: string }[] = [
  {
    format: 'CSV',
    name: 'pokedex.csv',
    use: 'A spreadsheet of every Pokémon, with all its details',
  },
  { format: 'JSON', name: 'pokedex.json', use: 'A complete backup' },
  {
    format: 'POKEDEX_TXT',
    name: 'pokedex.txt',
    use: 'For console programs: names, nicknames and levels',
  },
];

async function download(format: ExportFormat, name: string): Promise<void> {
  const text = await enqueue((api) => api.exportFile({ format }));
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function onChoose({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void {
  chooseFile(currentTarget.files?.[0]);
  // Or the same file, once mended, could not be chosen again.
  currentTarget.value = '';
}

export function FilesView(): VNode {
  const { run, error, isBusy } = useAction();
  const file = chosenFile.value;
  return (
    <div class="columns">
      {file && <ImportPreview key={file.serial} file={file} />}
      <section class="card stack">
        <h2>Import</h2>
        <label class="drop">
          <b>Drop a file here, or choose one</b>
          <span class="hint">
            A workbook (XLSX, XLS, ODS), CSV, another tracker’s JSON, a backup, a Showdown team,
            pokedex.txt, sightings or evolutions. You see a preview before anything changes.
          </span>
          <input type="file" onChange={onChoose} />
        </label>
      </section>
      <section class="card stack">
        <h2>Export</h2>
        {EXPORTS.map(({ format, name, use }) => (
          <button
            key={format}
            class="option"
            aria-disabled={isBusy}
            onClick={() => run(() => download(format, name))}
          >
            Download {name} <span class="hint">{use}</span>
          </button>
        ))}
        <Problem error={error} />
      </section>
    </div>
  );
}
