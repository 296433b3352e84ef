import { readFileSync } from 'node:fs';
import {
  buildSchema,
  findBreakingChanges,
  findDangerousChanges,
  isInputObjectType,
  parse,
  validate,
  type GraphQLSchema,
} from 'graphql';
import { describe, expect, test } from 'vitest';
import { releases } from './releases.js';

const today = buildSchema(readFileSync(new URL('../../schema.graphql', import.meta.url), 'utf8'));

/** graphql's own comparison looks at the defaults of arguments, but not at those of input fields. */
function inputDefaults(schema: GraphQLSchema) {
  return Object.values(schema.getTypeMap())
    .filter(isInputObjectType)
    .flatMap((type) =>
      Object.values(type.getFields())
        .filter(({ defaultValue }) => defaultValue !== undefined)
        .map(({ name, defaultValue }) => `${type.name}.${name} = ${JSON.stringify(defaultValue)}`),
    );
}

describe.each(releases())('the schema of release $name', ({ read }) => {
  const released = buildSchema(read('schema.graphql'));

  test('has had no breaking change', () => {
    expect(findBreakingChanges(released, today)).toEqual([]);
  });

  test('keeps its defaults', () => {
    const changes = findDangerousChanges(released, today);
    expect(changes.filter(({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE')).toEqual([]);
    const kept = inputDefaults(today);
    expect(inputDefaults(released).filter((line) => !kept.includes(line))).toEqual([]);
  });

  test("still takes its client's operations", () => {
    expect(validate(today, parse(read('client.graphql'))).map(String)).toEqual([]);
  });
});
