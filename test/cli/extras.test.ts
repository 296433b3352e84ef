import { expect, test } from 'vitest';
import { runCommand } from '../support/command.js';
import { folderWith } from '../support/console.js';

const race = (seed: string) => runCommand(['extras', 'race', '--seed', seed]);
const seat = (place: string, file?: string | Buffer) =>
  runCommand(['extras', 'seat', ...place.split(' '), '--passengers', 'p.txt'], {
    cwd: folderWith(file === undefined ? {} : { 'p.txt': file }),
  });

test('a seed repeats its race, and must be a number', async () => {
  const [first, again, other, bad] = [
    await race('7'),
    await race('7'),
    await race('8'),
    await race('x'),
  ];
  expect(first.stdout).toMatch(/^Benvingut a la Cursa de Fórmula 1!\nVolta 1: Energia: 100\n/);
  expect(again).toEqual(first);
  expect(other.stdout).not.toBe(first.stdout);
  expect(bad).toMatchObject({ status: 2, stdout: '' });
});

test.each([
  '1A;Pau\n12C;Núria Solé',
  '\ufeffSeient;Nom\r\n\r\n 12c ; Núria Solé ;;\r\n',
  '"Name","Seat"\n"Núria Solé","12C"\n',
  Buffer.from('Vol VY1234\n12C;Núria Solé\n', 'latin1'),
  Buffer.from('\ufeff012 C\tNúria Solé\n', 'utf16le'),
])('finds the passenger in file %#', async (file) => {
  expect(await seat('12 c', file)).toMatchObject({ status: 0, stdout: 'Núria Solé\n' });
});

test('a seat with no passenger is free', async () => {
  expect(await seat('28 F', '1A;Pau')).toEqual({ status: 0, stdout: 'Plaça lliure\n', stderr: '' });
});

test.each([
  ['29 A', '', 'El seient "29A" no existeix'],
  ['1 A', '3G;Pau', 'p.txt:1: El seient "3G" no existeix'],
  ['1 A', '2B;Pau\n\n02b;Ona', 'p.txt:3: El seient 2B està repetit: ja surt a la línia 1.'],
  ['1 A', '1A Pau\n2B;Ona', "p.txt:1: S'esperava"],
  ['1 A', '1A\n2B', "p.txt:1: S'esperava"],
  ['1 A', '1A;Pau\x07', 'caràcter de control'],
  ['1 A', 'Una altra cosa', "p.txt:1: S'esperava"],
  ['1 A', undefined, 'El fitxer p.txt no existeix.'],
])('refuses %s in %j', async (place, file, message) => {
  const stderr = expect.stringContaining(message);
  expect(await seat(place, file)).toEqual({ status: 1, stdout: '', stderr });
});
