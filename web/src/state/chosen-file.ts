import { signal } from '@preact/signals';
import { complain } from './changes.js';
import { go } from './route.js';
import { client } from './session.js';

const MOST_MEGABYTES = 256;

export interface ChosenFile {
  readonly name: string;
  /** Its bytes, since only the server knows how to tell its encoding. */
  readonly base64: string;
  /** Tells it from the same file chosen again. */
  readonly serial: number;
}

export const chosenFile = signal<ChosenFile | undefined>(undefined);

let serial = 0;

export function chooseFile(file: File | undefined): void {
  if (!file) return;
  if (file.size > MOST_MEGABYTES * 1024 * 1024) {
    complain(`import ${file.name}`, `It is larger than ${MOST_MEGABYTES} MB.`);
    return;
  }
  const reader = new FileReader();
  reader.onerror = () => complain(`read ${file.name}`, reader.error);
  reader.onload = () => {
    const base64 = (reader.result as string).split(';base64,')[1] ?? '';
    chosenFile.value = { name: file.name, base64, serial: ++serial };
    go({ view: 'files', species: undefined });
  };
  reader.readAsDataURL(file);
}

client.subscribe(() => (chosenFile.value = undefined));
