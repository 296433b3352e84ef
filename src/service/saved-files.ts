import { randomBytes, subtle } from 'node:crypto';
import { mkdir, readdir, readFile, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { PokedexError } from '../domain/errors.js';
import type { PokedexVersion } from './pokedex-version.js';
import { replaceFileAsync, type Content } from './replace-file.js';

type Version = Pick<PokedexVersion, 'handle' | 'trainerId' | 'revision'>;

/** Says which `powerOff` wrote the file, and which bytes of it the database is known to hold. */
interface Receipt {
  readonly trainerId: string;
  readonly revision: number;
  /** The commit that it was decided on. After a failover, another `powerOff` may have its revision. */
  readonly baseCommitId?: string;
  /** Of the file as it was written. */
  readonly sha256: string;
  /** Of the edited file that `powerOn` has read since. */
  readonly editedSha256?: string;
}

async function sha256(content: Uint8Array): Promise<string> {
  return Buffer.from(await subtle.digest('SHA-256', content)).toString('hex');
}

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : 'unknown cause';
}

export async function ifThere<Result>(reading: Promise<Result>): Promise<Result | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

export async function writeAtomically(path: string, content: Content): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await replaceFileAsync(path, content);
}

function unavailable(verb: string, cause: unknown): PokedexError {
  const message = `Could not ${verb} pokedex.txt in the data directory (${codeOf(cause)}). Nothing has changed.`;
  const reason = { kind: 'DATA_DIRECTORY', given: codeOf(cause) } as const;
  return new PokedexError('UNAVAILABLE', message, { reason }, { cause });
}

/** Whether `SavedFiles` could have written this path, which is within the data directory. */
export function isSavedFileName(name: string): boolean {
  return /^(receipts\/[\w-]{1,64}\.json|trainers\/[\w-]{1,64}\/pokedex(\.set-aside-[\w-]{1,64})?\.txt)$/.test(
    name,
  );
}

export async function listSavedFiles(dataDir: string): Promise<string[]> {
  async function list(folder: string): Promise<string[]> {
    const names = (await ifThere(readdir(join(dataDir, folder)))) ?? [];
    return names.sort().map((name) => `${folder}/${name}`);
  }
  const names = await list('receipts');
  for (const folder of await list('trainers')) {
    if (!isSavedFileName(`${folder}/pokedex.txt`)) continue;
    if ((await ifThere(stat(join(dataDir, folder))))?.isDirectory())
      names.push(...(await list(folder)));
  }
  return names.filter(isSavedFileName);
}

/** The pokedex.txt files that `powerOff` leaves in the data directory. */
export class SavedFiles {
  constructor(readonly dataDir: string) {}

  /** Returns the new name of the file that was in the way, if that one had to be kept. */
  async write(version: Version, baseCommitId: string, text: string): Promise<string | null> {
    const content = Buffer.from(text);
    try {
      const setAside = await this.#setAsideIfUnknown(version, content);
      await writeAtomically(this.#filePath(version), content);
      const { trainerId, revision } = version;
      await this.#writeReceipt(version, {
        trainerId,
        revision,
        baseCommitId,
        sha256: await sha256(content),
      });
      return setAside;
    } catch (error) {
      throw unavailable('write', error);
    }
  }

  /** The file, if the `powerOff` that made this revision wrote it and it has since been edited. */
  async readEdited(
    version: Version,
    baseCommitId: string | undefined,
  ): Promise<Buffer | undefined> {
    try {
      const receipt = await this.#readReceipt(version);
      if (receipt?.revision !== version.revision) return undefined;
      // The receipts of format versions 1 and 2 name no commit.
      if (receipt.baseCommitId && receipt.baseCommitId !== baseCommitId) return undefined;
      const bytes = await ifThere(readFile(this.#filePath(version)));
      return bytes && (await sha256(bytes)) !== receipt.sha256 ? bytes : undefined;
    } catch (error) {
      throw unavailable('read', error);
    }
  }

  /**
   * Notes that the database holds all that this content says, so it is safe to overwrite. It still
   * counts as an edit, in case a failover loses the `powerOn` that read it.
   */
  async acknowledge(version: Version, content: Uint8Array): Promise<void> {
    const receipt = await this.#readReceipt(version);
    if (receipt)
      await this.#writeReceipt(version, { ...receipt, editedSha256: await sha256(content) });
  }

  #writeReceipt(version: Version, receipt: Receipt): Promise<void> {
    return writeAtomically(this.#receiptPath(version), JSON.stringify(receipt));
  }

  async #setAsideIfUnknown(version: Version, content: Uint8Array): Promise<string | null> {
    const path = this.#filePath(version);
    const bytes = await ifThere(readFile(path));
    const receipt = await this.#readReceipt(version);
    const known = [await sha256(content), receipt?.sha256, receipt?.editedSha256];
    if (!bytes || known.includes(await sha256(bytes))) return null;

    const day = new Date().toISOString().slice(0, 10);
    const name = `pokedex.set-aside-${day}-${randomBytes(4).toString('hex')}.txt`;
    await rename(path, join(dirname(path), name));
    return name;
  }

  /** A damaged receipt, or one of an earlier trainer of this handle, counts as none. */
  async #readReceipt(version: Version): Promise<Receipt | undefined> {
    const bytes = await ifThere(readFile(this.#receiptPath(version)));
    try {
      const receipt = JSON.parse(String(bytes)) as Receipt;
      return receipt.trainerId === version.trainerId ? receipt : undefined;
    } catch {
      return undefined;
    }
  }

  #filePath({ handle }: Version): string {
    return join(this.dataDir, 'trainers', handle, 'pokedex.txt');
  }

  #receiptPath({ handle }: Version): string {
    return join(this.dataDir, 'receipts', `${handle}.json`);
  }
}
