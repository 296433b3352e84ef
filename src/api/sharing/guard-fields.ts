// Keeps every private field from a reader, on whichever path it is resolved, and mutations from whoever may not write.
import {
  type GraphQLField,
  type GraphQLSchema,
  isIntrospectionType,
  isObjectType,
  isScalarType,
} from 'graphql';
import { PokedexError } from '../../domain/errors.js';
import type { Context, Variables } from '../context.js';
import { canSeeTrainer } from '../from-catalog.js';
import { CATALOG_TYPES, SHARED_FIELDS } from './shared-fields.js';

export function wordsOf(list = ''): string[] {
  return list.split(/\s+/).filter(Boolean);
}

export function isShared(type: string, field: string, resolve: object | undefined): boolean {
  if (wordsOf(SHARED_FIELDS[type]).includes(field)) return true;
  return wordsOf(CATALOG_TYPES).includes(type) && !canSeeTrainer(resolve);
}

/** `compare`, `whoHas` and trades show another's Pokémon, whatever the caller's own role. */
function isReading(source: unknown, { caller }: Context): boolean {
  return caller.role === 'READER' || (source != null && Object.hasOwn(source, 'sharedBy'));
}

function guard(type: string, field: GraphQLField<unknown, Context>): void {
  const { name, resolve, subscribe } = field;
  // A client's usual fragment of a Pokémon asks for its notes, and should still be answered.
  const isLeftBlank = type !== 'Query' && isScalarType(field.type);
  function withhold(): null {
    if (isLeftBlank) return null;
    const message = `Of another trainer, only Pokémon, checklists and wishes can be read, and not ${type}.${name}.`;
    throw new PokedexError('FORBIDDEN', message);
  }
  field.resolve = (source, args, context, info) => {
    if (isReading(source, context)) return withhold();
    if (type === 'Mutation' && context.caller.isReadOnly)
      throw new PokedexError('FORBIDDEN', 'This user may read their Pokédex, but not change it.');
    return resolve ? resolve(source, args, context, info) : (source as Variables)[name];
  };
  if (subscribe) {
    field.subscribe = (source, args, context, info) =>
      isReading(source, context) ? withhold() : subscribe(source, args, context, info);
  }
}

export function guardPrivateFields(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    if (isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields()) as GraphQLField<unknown, Context>[]) {
      if (!isShared(type.name, field.name, field.resolve)) guard(type.name, field);
    }
  }
  return schema;
}
