import { constants, copyFileSync, existsSync } from 'node:fs';
import { replaceFile } from '../../service/replace-file.js';
import { readBytes } from '../console/read-bytes.js';

export const POKEDEX_FILE = 'pokedex.txt';

interface KeptCopy {
  readonly name: string;
  readonly because: 'CHANGED' | 'PARTLY_LOADED';
}

/** pokedex.txt in the current folder. Saving first copies it if it holds anything not loaded. */
export class PokedexOnDisk {
  #known: Buffer | undefined;
  #isPartlyLoaded: boolean;

  constructor(loaded: Buffer | undefined, isPartlyLoaded: boolean) {
    this.#known = loaded;
    this.#isPartlyLoaded = isPartlyLoaded;
  }

  save(text: string): KeptCopy | undefined {
    const kept = this.#keepCopyIfNeeded();
    replaceFile(POKEDEX_FILE, text);
    this.#known = Buffer.from(text);
    this.#isPartlyLoaded = false;
    return kept;
  }

  #keepCopyIfNeeded(): KeptCopy | undefined {
    const current = readBytes(POKEDEX_FILE);
    if (current === undefined) return undefined;
    const hasChanged = !this.#known?.equals(current);
    if (!hasChanged && !this.#isPartlyLoaded) return undefined;
    let name = `${POKEDEX_FILE}.bak`;
    for (let number = 2; existsSync(name); number++) name = `${POKEDEX_FILE}.${number}.bak`;
    copyFileSync(POKEDEX_FILE, name, constants.COPYFILE_EXCL);
    return { name, because: hasChanged ? 'CHANGED' : 'PARTLY_LOADED' };
  }
}
