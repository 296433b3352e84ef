// The queries of our own apps, read from their sources, as their clients send them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  type DocumentNode,
  type FieldNode,
  getOperationAST,
  Kind,
  OperationTypeNode,
  parse,
  print,
  separateOperations,
  visit,
} from 'graphql';

export interface AppQuery {
  readonly name: string;
  readonly query: string;
  /** The names of its variables, and of those that must be given. */
  readonly variables: readonly string[];
  readonly required: readonly string[];
}

const TYPENAME: FieldNode = { kind: Kind.FIELD, name: { kind: Kind.NAME, value: '__typename' } };

function sourcesIn(folder: string, extension: string): string[] {
  const path = fileURLToPath(new URL(`../../${folder}`, import.meta.url));
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(extension) && !name.includes('generated'))
    .map((name) => readFileSync(join(path, name), 'utf8'));
}

/** As Apollo Client does for its cache. */
function withTypenames(document: DocumentNode): DocumentNode {
  return visit(document, {
    SelectionSet: (node, _, parent) =>
      parent && 'operation' in parent
        ? undefined
        : { ...node, selections: [...new Set([...node.selections, TYPENAME])] },
  });
}

function queriesIn(app: string, document: DocumentNode): AppQuery[] {
  return Object.entries(separateOperations(document)).flatMap(([name, own]) => {
    const operation = getOperationAST(own);
    if (operation?.operation !== OperationTypeNode.QUERY) return [];
    const all = operation.variableDefinitions ?? [];
    const required = all.filter((it) => it.type.kind === Kind.NON_NULL_TYPE && !it.defaultValue);
    return {
      name: `${app}: ${name}`,
      query: print(own),
      variables: all.map(({ variable }) => variable.name.value),
      required: required.map(({ variable }) => variable.name.value),
    };
  });
}

export function appQueries(): AppQuery[] {
  const tracker = sourcesIn('web/src/api', '.graphql').join('\n');
  const example = sourcesIn('examples/consumer/src', '.ts').join('\n');
  const documents = Array.from(example.matchAll(/graphql\(`([^`]+)`\)/g), ([, text]) => text);
  return [
    ...queriesIn('tracker', parse(tracker)),
    ...queriesIn('example', withTypenames(parse(documents.join('\n')))),
  ];
}
