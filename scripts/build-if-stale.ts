// Runs `npm run build`, unless nothing that it reads or writes has changed since it last ran here.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';

const STAMP = join('dist', '.build-stamp');
const FOLDERS = ['src', 'web', 'test', 'scripts', 'prisma', 'dist'];

function isOutput(path: string): boolean {
  return path.split(sep).some((part) => part === 'dist' || part === 'generated');
}

function fingerprint(includes: (path: string) => boolean): string {
  const nested = FOLDERS.filter((folder) => existsSync(folder)).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
  );
  const hash = createHash('sha256');
  for (const path of [...readdirSync('.'), ...nested].filter(includes).sort()) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile() && path !== STAMP) hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

// Taken before the build, so that an edit made while it runs counts next time.
const inputs = fingerprint((path) => !isOutput(path));

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== inputs + fingerprint(isOutput)) {
  rmSync('dist', { recursive: true, force: true });
  // To stderr, since `npm pack --json` runs this and shares its stdout.
  execSync('npm run build', { stdio: ['ignore', process.stderr, 'inherit'] });
  writeFileSync(STAMP, inputs + fingerprint(isOutput));
}
