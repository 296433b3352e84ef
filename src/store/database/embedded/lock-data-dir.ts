import { closeSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { codeOf, DatabaseOpenError } from '../open-error.js';

interface FileLocks {
  tryLock(descriptor: number): boolean;
}

/**
 * Loaded late, so PostgreSQL can be used on a platform that this addon is not built for.
 * Its version is pinned: 1.6.0 crashes Node 20.
 */
function loadFileLocks(): FileLocks {
  try {
    return createRequire(import.meta.url)('fs-native-extensions') as FileLocks;
  } catch (error) {
    throw new DatabaseOpenError(
      'UNUSABLE',
      `The embedded database cannot lock files on this platform (${codeOf(error)}). Use macOS, Windows or Linux with glibc, or set DATABASE_URL.`,
    );
  }
}

/**
 * Two processes on one PGlite directory lose each other's writes. The lock is the kernel's, so it
 * goes with its process, however that ends. Returns the function that unlocks.
 */
export function lockDataDir(dataDir: string): () => void {
  const locks = loadFileLocks();
  // The file is never removed: a process could then lock a new file while another holds the old.
  const descriptor = openSync(join(dataDir, 'database.lock'), 'a+');
  try {
    if (locks.tryLock(descriptor)) return () => closeSync(descriptor);
  } catch (error) {
    // This is how Windows says that the lock is taken.
    if (codeOf(error) !== 'EBUSY') {
      closeSync(descriptor);
      throw error;
    }
  }
  closeSync(descriptor);
  throw new DatabaseOpenError(
    'LOCKED',
    `The data directory ${dataDir} is in use by another Pokédex process. Stop that one, or set POKEDEX_DATA_DIR to another directory.`,
  );
}
