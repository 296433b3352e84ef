// Valid queries drawn from the schema itself, and variables for them that are sometimes wrong.
import fc from 'fast-check';
import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql';
import { schema } from '../../src/api/schema.js';

const SCALARS = {
  Int: [1, 2, 3, 6, 25, 90, 0, -1],
  Boolean: [true, false],
  ID: ['ash:1', 'ash:2', 'misty:1', 'vulpix-alola'],
  String: [
    'Pikachu',
    'alolan vulpix',
    'charzard',
    'fire',
    'Gatobús',
    'Pikante',
    'Surf',
    'Static',
    'Bold',
    '"\\',
  ],
};
const WRONG = [null, [], {}, 'x', 1.5, 2 ** 40, true, { nope: 1 }];
/** A commit's time, a key, a folder and a null seed's pick differ between servers; a made-up cursor is an error. */
const LEFT_OUT = new Set(['at', 'shareKeyId', 'source', 'after', 'seed']);

export function generateQuery(draw: fc.GeneratorValue) {
  const pick = (items) => items[draw(fc.noBias, fc.nat(items.length - 1))];
  const chance = (percent) => draw(fc.noBias, fc.nat(99)) < percent;
  const isRequired = (input) => isNonNullType(input.type) && input.defaultValue === undefined;
  const given = (inputs, percent) =>
    inputs.filter((input) => !LEFT_OUT.has(input.name) && (isRequired(input) || chance(percent)));
  const declared = [];
  const fragments = [];
  let aliases = 0;

  /** A value as JSON or, with `write`, as a literal that may hold variables. */
  function valueOf(wrapped, write?) {
    const type = getNullableType(wrapped);
    const inner = write ?? ((innerType) => valueOf(innerType));
    if (isListType(type)) return write ? `[${inner(type.ofType)}]` : [inner(type.ofType)];
    if (isInputObjectType(type)) {
      const fields = given(Object.values(type.getFields()), 20).map((field) => [
        field.name,
        inner(field.type, field),
      ]);
      return write
        ? `{ ${fields.map((field) => field.join(': ')).join(' ')} }`
        : Object.fromEntries(fields);
    }
    if (isEnumType(type)) return pick(type.getValues()).name;
    return write ? JSON.stringify(pick(SCALARS[type.name])) : pick(SCALARS[type.name]);
  }

  function literal(type, place?) {
    if (!chance(45)) return valueOf(type, literal);
    // A place that has a default takes a variable that may be left out.
    const own = place?.defaultValue === undefined ? type : getNullableType(type);
    const fallback = isLeafType(own) && chance(25) ? ` = ${valueOf(own, literal)}` : '';
    declared.push({ type: own, fallback });
    return `$v${declared.length}`;
  }

  function directives() {
    const { type } = schema.getDirective('skip').args[0];
    return ['skip', 'include']
      .filter(() => chance(12))
      .map((name) => ` @${name}(if: ${literal(type)})`)
      .join('');
  }

  function selection(type, depth) {
    const fields = Object.values(type.getFields()).filter(
      (field) => !LEFT_OUT.has(field.name) && (depth < 3 || isLeafType(getNamedType(field.type))),
    );
    const parts = Array.from(
      { length: fields.length === 0 ? 0 : pick(depth ? [1, 2, 3] : [1, 1, 2]) },
      () => {
        const field = pick(fields);
        const args = given(field.args, 50).map((arg) => `${arg.name}: ${literal(arg.type, arg)}`);
        if (field.name === 'randomSpecies') args.push(`seed: "${pick(SCALARS.Int)}"`);
        const inner = getNamedType(field.type);
        const head =
          args.length > 0 || field.args.length > 0 ? `a${++aliases}: ${field.name}` : field.name;
        const text = `${head}${args.length > 0 ? `(${args.join(' ')})` : ''}${directives()} ${isLeafType(inner) ? '' : selection(inner, depth + 1)}`;
        if (chance(15))
          return `...F${fragments.push(`on ${type.name} { ${text} }`)}${directives()}`;
        // One field twice, where either may be left out.
        if (chance(10)) return `... ${directives()} { ${text} } ... ${directives()} { ${text} }`;
        return chance(15) ? `... on ${type.name}${directives()} { ${text} }` : text;
      },
    );
    return `{ ${parts.join(' ')} ${parts.length === 0 || chance(15) ? '__typename' : ''} }`;
  }

  const body = selection(schema.getQueryType(), 0);
  const head = declared
    .map(({ type, fallback }, index) => `$v${index + 1}: ${type}${fallback}`)
    .join(' ');
  const variables = () =>
    Object.fromEntries(
      declared.flatMap(({ type }, index) =>
        !isNonNullType(type) && chance(25)
          ? []
          : [[`v${index + 1}`, chance(6) ? pick(WRONG) : valueOf(type)]],
      ),
    );
  return {
    query: `query ${head && `(${head})`} ${body} ${fragments.map((text, index) => `fragment F${index + 1} ${text}`).join(' ')}`,
    variables: Array.from({ length: 6 }, variables),
  };
}
