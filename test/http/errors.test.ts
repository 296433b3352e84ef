import { GraphQLError } from 'graphql';
import { expect, it } from 'vitest';
import { createErrorFormatter, INTERNAL_ERROR } from '../../src/api/format-error.js';
import { useSharedServer } from '../support/pokedex.js';

const { server } = useSharedServer();

it.each([
  ['GRAPHQL_PARSE_FAILED', '{ trainer {', {}],
  ['GRAPHQL_PARSE_FAILED', '{ species(name: "open', {}],
  ['GRAPHQL_VALIDATION_FAILED', '{ nothing }', {}],
  ['BAD_USER_INPUT', 'query ($n: Int) { species(number: $n) { name } }', { n: 'six' }],
  ['BAD_USER_INPUT', 'query ($n: Int) { allSpecies(first: $n) { totalCount } }', { n: null }],
  ['OPERATION_RESOLUTION_FAILURE', 'query A { __typename } query B { __typename }', {}],
])('answers %s, and nothing more, to %s', async (code, query, variables) => {
  const { errors } = await server().as().send(query, variables);
  expect(errors?.map((error) => error.extensions)).toEqual([{ code }]);
});

it("gives a refusal's code and the field that it came from", async () => {
  const { errors } = await server()
    .as()
    .send('mutation { sight(input: { species: { name: "Nobody" } }) { revision } }');
  expect(errors).toMatchObject([{ path: ['sight'], extensions: { code: 'UNKNOWN_SPECIES' } }]);
});

it.each([
  [{ content: 'Secret', dryrun: true }, /^Variable "\$input" got invalid value; Field "dryrun"/],
  [{ content: 'Secret'.repeat(1e6), dryrun: true }, /value; .* Did you mean "dryRun"\?$/],
  [{ content: 'Secret', format: 'x'.repeat(1e7) }, /value at "input.format"; Value "x{100}…"/],
])('names the place in a wrong variable, and does not quote it whole: %#', async (input, text) => {
  const { errors } = await server()
    .as()
    .send('mutation ($input: ImportInput!) { importFile(input: $input) { added } }', { input });
  expect(errors?.map(({ message }) => message)).toEqual([expect.stringMatching(text)]);
  expect(JSON.stringify(errors)).not.toContain('Secret');
});

it.each([
  new Error('SELECT 1 failed in /srv/pokedex'),
  new GraphQLError('Int cannot represent non-integer value: "secret"'),
])('masks and reports the fault %s', (fault) => {
  const reported: unknown[] = [];
  const error = new GraphQLError(fault.message, { path: ['trainer'], originalError: fault });
  const formatted = createErrorFormatter((cause) => reported.push(cause))(error.toJSON(), error);
  expect(formatted).toEqual({ path: ['trainer'], ...INTERNAL_ERROR });
  expect(reported).toEqual([fault]);
});
