// The files that wait to be imported. The first is previewed, and keeps its settings meanwhile.
import { t } from '@lingui/core/macro';
import { signal, type Signal } from '@preact/signals';
import type { ImportFormat, ImportMode } from 'pokedex-server/client';
import { wordsFor } from './intents.js';
import type { Reading } from './reading.js';
import type { RememberedReading } from './remembered-readings.js';
import { go } from './route.js';
import { canEdit, client, isReader, phase } from './session.js';
import { showError, notice } from './toasts.js';

const MAX_MEGABYTES = 256;

/** One move towards the right reading of a file: a choice, an answer, or recalling an earlier reading. */
export interface ReadingStep {
  readonly reading: Reading;
  /** The words of the answer, if it was one. */
  readonly answer?: () => string;
  readonly recalled?: RememberedReading;
  /** The id of the check on a recalled reading that it answers. */
  readonly settles?: string;
}

export interface ChosenFile {
  readonly name: string;
  /** Its bytes, since only the server knows how to tell its encoding. */
  readonly base64: string;
  readonly format: Signal<ImportFormat | undefined>;
  readonly mode: Signal<ImportMode>;
  readonly skipsInvalid: Signal<boolean>;
  /** The last is in force. With none, the server proposes a reading. */
  readonly steps: Signal<readonly ReadingStep[]>;
  /** From its first preview, before any choice. Undefined until then. */
  readonly layoutKey: Signal<string | null | undefined>;
  readonly isImporting: Signal<boolean>;
}

export const chosenFiles = signal<readonly ChosenFile[]>([]);

export function dropFile(file: ChosenFile): void {
  chosenFiles.value = chosenFiles.value.filter((other) => other !== file);
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_MEGABYTES * 1024 * 1024)
      throw new Error(t`It is larger than ${MAX_MEGABYTES} MB.`);
    if (isReader.value || ['visitor', 'admin'].includes(phase.value))
      throw new Error(t`This is not your Pokédex.`);
    const reader = new FileReader();
    reader.onerror = () => reject(new Error(t`The file cannot be read.`));
    reader.onload = () => resolve((reader.result as string).split(';base64,')[1] ?? '');
    reader.readAsDataURL(file);
  });
}

export async function chooseFiles(files: readonly File[]): Promise<void> {
  const chosen: ChosenFile[] = [];
  for (const file of files) {
    const { name } = file;
    try {
      chosen.push({
        name,
        base64: await base64Of(file),
        format: signal(undefined),
        mode: signal('MERGE'),
        skipsInvalid: signal(false),
        steps: signal([]),
        layoutKey: signal(undefined),
        isImporting: signal(false),
      });
    } catch (error) {
      showError(wordsFor({ kind: 'Import', subject: name }), error);
    }
  }
  if (chosen.length === 0) return;
  // One of the same name has been mended, and takes the old one's place.
  const earlier = chosenFiles.value.filter(
    (old) => old.isImporting.value || !chosen.some(({ name }) => name === old.name),
  );
  chosenFiles.value = [...chosen, ...earlier];
  go({ view: 'files', species: undefined });
  if (!canEdit.value) notice.value = { text: t`You will see its preview once the Pokédex is on.` };
}

client.subscribe(() => (chosenFiles.value = []));
