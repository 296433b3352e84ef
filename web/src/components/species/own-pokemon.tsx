import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  ForgetDocument,
  OwnPokemonDocument,
  type FactsFragment,
} from '../../api/generated/graphql.js';
import { speciesInput } from '../../api/species-input.js';
import { step } from '../../state/changes.js';
import { useAction } from '../../state/use-action.js';
import { usePages } from '../../state/use-pages.js';
import { useQuery } from '../../state/use-query.js';
import { figure } from '../../words.js';
import { Answered, Problem } from '../common/answered.js';
import { Pager } from '../common/pager.js';
import { PokemonForm, type Details } from './pokemon-form.js';
import { PokemonRow } from './pokemon-row.js';

const PAGE_SIZE = 8;

interface Props {
  readonly species: FactsFragment;
}

function Forget({ species: { number, name }, count }: Props & { readonly count: number }): VNode {
  const { run, error } = useAction();
  function forget(): void {
    if (count > 0 && !confirm(`Forget ${name}, and release ${figure(count)} Pokémon with it?`))
      return;
    run(() =>
      step(
        `Forgot ${name}.`,
        async (api) => (await api.request(ForgetDocument, { number })).forgetSpecies,
      ),
    );
  }
  return (
    <>
      <p class="hint">
        Marked by mistake?{' '}
        <button class="plain" onClick={forget}>
          Forget this species
        </button>
      </p>
      <Problem error={error} />
    </>
  );
}

function List({ species }: Props): VNode {
  const pages = usePages<string>();
  const answer = useQuery(OwnPokemonDocument, {
    species: species.number,
    first: PAGE_SIZE,
    after: pages.cursor,
  });
  useEffect(() => {
    if (answer.data?.allPokemon.nodes.length === 0) pages.previous();
  }, [answer]);
  return (
    <Answered answer={answer} what="your Pokémon">
      {({ allPokemon: { nodes, totalCount, pageInfo } }) => (
        <>
          {totalCount === 0 && <p class="hint">You have none now.</p>}
          {totalCount > PAGE_SIZE && <p class="hint">{figure(totalCount)} recorded</p>}
          <ul class="rows">
            {nodes.map((pokemon) => (
              <PokemonRow key={pokemon.id} pokemon={pokemon} species={species} />
            ))}
          </ul>
          <Pager pages={pages} next={pageInfo.hasNextPage ? pageInfo.endCursor : null} />
          <Forget species={species} count={totalCount} />
        </>
      )}
    </Answered>
  );
}

export function OwnPokemon({ species }: Props): VNode {
  const [isAdding, setAdding] = useState(false);
  const sight = (details: Details): Promise<void> =>
    step(`Recorded ${details.nickname ?? species.name}.`, (api) =>
      api.sight({ ...details, species: speciesInput(species) }),
    );
  return (
    <section>
      <div class="row spread">
        <h3>Your Pokémon</h3>
        <button class="primary" aria-expanded={isAdding} onClick={() => setAdding(!isAdding)}>
          Record one
        </button>
      </div>
      {isAdding && <PokemonForm species={species} save={sight} onDone={() => setAdding(false)} />}
      {species.seen ? <List species={species} /> : <p class="hint">You have not seen one yet.</p>}
    </section>
  );
}
