// Lists what a build offers to programs, one fact a line. A later build may only add lines.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { emptyDataDir } from '../support/database.js';
import { ADMIN_TOKEN, runCommand, type Server } from './build.js';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const captures = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map((match) => match[1]!);

function packageEntries({ root }: Server) {
  const { name, bin, exports } = JSON.parse(read(root, 'package.json'));
  const targets = Object.entries<string | object>(exports).flatMap(([path, target]) =>
    Object.entries(typeof target === 'string' ? { default: target } : target).map(
      ([condition, file]) => [`${name} exports ${path} (${condition})`, file],
    ),
  );
  const programs = Object.entries(bin).map(([command, file]) => [`bin ${command}`, file]);
  return [...targets, ...programs]
    .filter(([, file]) => existsSync(join(root, file)))
    .map(([line]) => line);
}

/** The members of generated types are left to the checks of the schema and the operations. */
const isOurs = (declaration: ts.Declaration) =>
  !/\/(generated|node_modules)\//.test(declaration.getSourceFile().fileName);

function declaredNames(file: string) {
  const program = ts.createProgram([file], {
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es5.d.ts'],
    types: [],
  });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(file)!)!;
  return checker.getExportsOfModule(module).flatMap((exported) => {
    const isAlias = exported.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    const hasMembers = symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface);
    const members = hasMembers ? checker.getDeclaredTypeOfSymbol(symbol).getProperties() : [];
    const names = members
      .filter(({ name, declarations }) => !name.startsWith('#') && declarations?.some(isOurs))
      .map(({ name }) => name);
    return [exported.name, ...names.map((name) => `${exported.name}.${name}`)];
  });
}

async function exportedNames({ root }: Server) {
  const { exports } = JSON.parse(read(root, 'package.json'));
  const lines: string[] = [];
  for (const [path, target] of Object.entries<Record<string, string>>(exports)) {
    if (!target.types) continue;
    const values = Object.keys(await import(pathToFileURL(join(root, target.default!)).href));
    lines.push(
      ...values.map((name) => `${path} exports ${name}`),
      ...declaredNames(join(root, target.types)).map((name) => `${path} declares ${name}`),
    );
  }
  return lines;
}

/** The entries under a heading of --help, each on one line. */
function helpEntries(help: string, heading: string) {
  const section = help.split('\n\n').find((text) => text.startsWith(`${heading}:`)) ?? '';
  return section
    .replace(/\n {3,}/g, ' ')
    .split('\n  ')
    .slice(1);
}

function optionFacts(entry: string) {
  const [spelling = ''] = entry.split('  ');
  const value = spelling.includes('<') ? ' VALUE' : '';
  const flags = captures(spelling, /(?:^| )(-[\w-]+)/g);
  const flag = flags.at(-1);
  const choices = captures(/choices: ([^)]*)/.exec(entry)?.[1] ?? '', /"(.*?)"/g);
  return [
    ...flags.map((each) => `${each}${value}`),
    ...choices.map((choice) => `${flag} ${choice}`),
    ...captures(entry, /env: (\w+)/g).map((variable) => `${flag} is also $${variable}`),
    // A default that is a path differs from machine to machine.
    ...captures(entry, /default: ([\w.]+)\)/g).map((text) => `${flag} defaults to ${text}`),
  ];
}

async function commands(server: Server, words: string[] = []): Promise<string[]> {
  const { stdout: help } = await runCommand(server.root, [...words, '--help']);
  const command = ['pokedex', ...words].join(' ');
  const required = captures(help.split('\n')[0]!, /<\w+(\.*)>/g).map((dots) => ` ARGUMENT${dots}`);
  const options = helpEntries(help, 'Options').flatMap(optionFacts);
  const children = helpEntries(help, 'Commands')
    .map((entry) => /^[\w-]+/.exec(entry)![0])
    .filter((name) => name !== 'help');
  const below = await Promise.all(children.map((name) => commands(server, [...words, name])));
  return [
    command + required.join(''),
    ...options.map((fact) => `${command} ${fact}`),
    ...below.flat(),
  ];
}

/** Those that --help does not list. A parameter is known if a bad value is refused by its name. */
async function otherSettings({ root }: Server) {
  const { dataDir, remove } = await emptyDataDir();
  const lines: string[] = [];
  for (const parameter of ['schema', 'connection_limit', 'sslmode']) {
    // The host is an empty folder, so there is nothing to connect to.
    const DATABASE_URL = `postgresql://ash@/pokedex?host=${dataDir}&${parameter}=`;
    const variables = { DATABASE_URL, POKEDEX_DATA_DIR: dataDir, POKEDEX_DEBUG: '1' };
    const { stderr } = await runCommand(root, ['export'], variables);
    if (new RegExp(`DATABASE_URL must .*${parameter}`).test(stderr)) {
      lines.push(`DATABASE_URL ?${parameter}=`);
    }
    if (/^\s+at /m.test(stderr)) lines.push('POKEDEX_DEBUG');
  }
  await remove();
  return lines;
}

const admin = { authorization: `Bearer ${ADMIN_TOKEN}` };
const origin = { origin: 'https://dex.example' };
const post = (headers = {}, body: object = { query: '{ trainer { revision } }' }) => ({
  method: 'POST',
  headers: { 'content-type': 'application/json', ...admin, ...headers },
  body: JSON.stringify(body),
});

const REQUESTS: [path: string, about: string, init: RequestInit][] = [
  ...['/', '/healthz', '/readyz', '/metrics'].flatMap((path): typeof REQUESTS => [
    [path, '', { headers: admin }],
    [path, '', { method: 'HEAD', headers: admin }],
  ]),
  ['/metrics', 'with no token', {}],
  ['/backup', '', { method: 'POST', headers: admin }],
  ['/backup', 'with no token', { method: 'POST' }],
  ['/nowhere', '', {}],
  ['/graphql', 'from a browser', { headers: { accept: 'text/html' } }],
  ['/graphql?query={__typename}', '', {}],
  ['/graphql', '', { method: 'PUT' }],
  [
    '/graphql',
    '',
    { method: 'OPTIONS', headers: { ...origin, 'access-control-request-method': 'POST' } },
  ],
  ['/graphql', '', post()],
  ['/graphql/', '', post()],
  ['/graphql', 'from an allowed origin', post(origin)],
  ['/graphql', 'from another origin', post({ origin: 'https://other.example' })],
  ['/graphql', 'with a wrong token', post({ authorization: 'Bearer wrong' })],
  ['/graphql', 'with a wrong share key', post({ 'x-share-key': 'wrong' })],
  ['/graphql', 'with a bad X-Trainer', post({ 'x-trainer': 'not a handle' })],
  ['/graphql', 'with a bad X-Min-Revision', post({ 'x-min-revision': 'soon' })],
  ['/graphql', 'as text', post({ 'content-type': 'text/plain' })],
  ['/graphql', 'with no query', post({}, {})],
  ['/graphql', 'with a malformed query', post({}, { query: '{' })],
  ['/graphql', 'with an unknown field', post({}, { query: '{ nothing }' })],
  [
    '/graphql',
    'with an unknown operation',
    post({}, { query: '{ __typename }', operationName: 'A' }),
  ],
];

const PUBLIC_HEADER =
  /^(allow|content-type|www-authenticate|x-revision|access-control-(allow|expose)-.*)$/;

async function routes({ url }: Server) {
  const lines: string[] = [];
  for (const [path, about, init] of REQUESTS) {
    const response = await fetch(url + path, init);
    const isJson = response.headers.get('content-type')?.includes('json');
    const text = await response.text();
    const body = isJson && text ? JSON.parse(text) : {};
    const headers = [...response.headers]
      .filter(([name, value]) => PUBLIC_HEADER.test(name) && value !== '')
      .flatMap(([name, value]) =>
        value
          .split(';')[0]!
          .split(', ')
          .map((each) => `${name}: ${each}`),
      );
    const outcome = `${response.status} ${body.errors?.[0].extensions.code ?? body.status ?? ''}`;
    const request = `${init.method ?? 'GET'} ${path} ${about}`.trim();
    lines.push(...[outcome.trim(), ...headers].map((fact) => `${request} -> ${fact}`));
  }
  return lines;
}

async function metrics({ url }: Server) {
  // A label is shown only once something has been counted under it.
  await fetch(`${url}/nowhere`).then((response) => response.text());
  const text = await (await fetch(`${url}/metrics`, { headers: admin })).text();
  const labels = [...text.matchAll(/^(pokedex_\w+)\{(.*)\}/gm)].flatMap(([, name, pairs]) =>
    captures(pairs!, /(\w+)="/g).map((label) => `${name} by ${label}`),
  );
  return [...captures(text, /^# TYPE (pokedex_.*)/gm), ...labels];
}

/** From the source, since some take a fault to provoke. The recorded answers hold many of them too. */
function errorCodes({ root }: Server) {
  const declaredOrRaised =
    /type \w+Code =[^;]+|ClientError\([^,)]*'\w+'|extensions: \{ code: '\w+'/g;
  return readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts') && !file.includes('generated'))
    .flatMap((file) => read(root, 'src', file).match(declaredOrRaised) ?? [])
    .flatMap((text) => captures(text, /'([A-Z_]+)'/g));
}

function migrations({ root }: Server) {
  const folder = join(root, 'prisma/migrations');
  return readdirSync(folder)
    .filter((name) => existsSync(join(folder, name, 'migration.sql')))
    .map((name) => {
      const sql = read(folder, name, 'migration.sql');
      return `${name} ${createHash('sha256').update(sql).digest('hex')}`;
    });
}

const PARTS = {
  packageEntries,
  exportedNames,
  commands,
  otherSettings,
  routes,
  metrics,
  errorCodes,
  migrations,
};

export async function readSurface(server: Server) {
  const surface: Record<string, string[]> = {};
  for (const [part, list] of Object.entries(PARTS)) {
    surface[part] = [...new Set<string>(await list(server))].sort();
  }
  return surface;
}
