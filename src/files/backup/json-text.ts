// What JSON.parse does not tell about a text: how much it would build, and where its values are.
import { endsLine } from '../text/split-lines.js';

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

export interface JsonSize {
  /** Objects and lists. */
  readonly containers: number;
  readonly commas: number;
  readonly keys: number;
  readonly isCutOff: boolean;
}

export function measureJson(text: string): JsonSize {
  let [containers, closed, commas, keys] = [0, 0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = endOfString(text, at);
    else if (character === ',') commas++;
    else if (character === ':') keys++;
    else if (character === '{' || character === '[') containers++;
    else if (character === '}' || character === ']') closed++;
  }
  return { containers, commas, keys, isCutOff: closed < containers };
}

export function pathTo(parent: string, step: string | number): string {
  return typeof step === 'number' ? `${parent}[${step}]` : `${parent}.${step}`;
}

/** The lines on which paths such as `$.species[0].name` begin, in text that is valid JSON. */
export function linesOfPaths(text: string, paths: ReadonlySet<string>): Map<string, number> {
  const lines = new Map<string, number>();
  const open: { path: string; step: string | number | null }[] = [];
  let line = 1;
  for (let at = 0; at < text.length && lines.size < paths.size; at++) {
    const character = text.charAt(at);
    if (endsLine(text, at)) line++;
    if (character <= ' ' || character === ':') continue;
    const start = at;
    if (character === '"') at = endOfString(text, at);
    const parent = open.at(-1);
    if (character === '}' || character === ']') open.pop();
    else if (parent && character === ',') {
      parent.step = typeof parent.step === 'number' ? parent.step + 1 : null;
    } else if (parent?.step === null) parent.step = text.slice(start + 1, at);
    else {
      const path = parent ? pathTo(parent.path, parent.step) : '$';
      if (paths.has(path)) lines.set(path, line);
      if (character === '{') open.push({ path, step: null });
      if (character === '[') open.push({ path, step: 0 });
    }
  }
  return lines;
}
