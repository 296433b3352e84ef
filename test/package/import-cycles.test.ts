import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

const SRC = fileURLToPath(new URL('../../src', import.meta.url));

/** Type-only and dynamic imports count too. */
function importsOf(file: string) {
  return ts
    .preProcessFile(readFileSync(join(SRC, file), 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => join(dirname(file), fileName.replace(/\.js$/, '.ts')));
}

test('no file of src/ imports itself through others', () => {
  const files = readdirSync(SRC, { recursive: true, encoding: 'utf8' });
  const unvisited = new Set(files.filter((it) => it.endsWith('.ts') && !it.includes('generated')));
  expect(unvisited).toContain(join('cli', 'main.ts'));

  const cycles: string[] = [];
  function visit(file: string, path: string[]) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' -> '));
    if (!unvisited.delete(file)) return;
    for (const next of importsOf(file)) visit(next, [...path, file]);
  }
  for (const file of unvisited) visit(file, []);
  expect(cycles).toEqual([]);
});
