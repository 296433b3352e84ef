import { isEnumType, isInputObjectType, isIntrospectionType, isObjectType } from 'graphql';
import { expect, test } from 'vitest';
import { schema } from '../../src/api/schema.js';

test('every type, field, argument and enum value is described', () => {
  const elements = Object.values(schema.getTypeMap())
    .filter((type) => !isIntrospectionType(type))
    .flatMap((type) => {
      const fields =
        isObjectType(type) || isInputObjectType(type) ? Object.values(type.getFields()) : [];
      const members = [
        ...fields,
        ...fields.flatMap((field) => field.args ?? []),
        ...(isEnumType(type) ? type.getValues() : []),
      ];
      return [type, ...members].map(({ name, description }) => ({
        name: `${type.name}: ${name}`,
        description,
      }));
    });

  expect(elements.length).toBeGreaterThan(100);
  expect(elements.filter(({ description }) => !description)).toEqual([]);
});
