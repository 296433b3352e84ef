import type { VNode } from 'preact';
import type { FactsFragment, FormFactsFragment } from '../../api/generated/graphql.js';
import { labelOf } from '../../words.js';
import { SpeciesLink, TypeBadge } from '../common/badges.js';
import { Bar } from '../common/bar.js';

interface Props {
  readonly species: FactsFragment;
  /** A made-up species has none. */
  readonly form: FormFactsFragment | undefined;
}

const STATS = [
  ['hp', 'HP'],
  ['attack', 'Attack'],
  ['defense', 'Defense'],
  ['specialAttack', 'Sp. Attack'],
  ['specialDefense', 'Sp. Defense'],
  ['speed', 'Speed'],
] as const;
/** Few stats are higher, and against the highest of all most bars would be stubs. */
const FULL_BAR = 180;
const FRACTIONS: Readonly<Record<number, string>> = { 0.25: '¼', 0.5: '½' };

function Stats({ baseStats, height, weight, abilities }: FormFactsFragment): VNode {
  const names = abilities.map(({ ability, hidden }) => ability.name + (hidden ? ' (hidden)' : ''));
  return (
    <section>
      <h3>
        Base stats <span class="hint">{baseStats.total} in all</span>
      </h3>
      {STATS.map(([stat, label]) => (
        <p key={stat} class="meter">
          <span>{label}</span>
          <Bar value={baseStats[stat]} total={FULL_BAR} />
          <span class="tally">{baseStats[stat]}</span>
        </p>
      ))}
      <p class="hint">
        {height} m · {weight !== null && `${weight} kg · `}
        {names.join(', ')}
      </p>
    </section>
  );
}

function Matchup({ matchup }: Pick<FactsFragment, 'matchup'>): VNode | null {
  if (!matchup) return null;
  const kinds = (['weaknesses', 'resistances', 'immunities'] as const).filter(
    (kind) => matchup[kind].length > 0,
  );
  return (
    <section>
      <h3>Damage taken</h3>
      {kinds.map((kind) => (
        <p key={kind} class="labelled">
          <span>{labelOf(kind)}</span>
          <span class="badges">
            {matchup[kind].map(({ type, multiplier }) => (
              <TypeBadge key={type} type={type} note={`×${FRACTIONS[multiplier] ?? multiplier}`} />
            ))}
          </span>
        </p>
      ))}
    </section>
  );
}

function Chain({ evolutionChain }: Pick<FactsFragment, 'evolutionChain'>): VNode | null {
  if (!evolutionChain) return null;
  return (
    <section>
      <h3>Evolution</h3>
      {evolutionChain.steps.length === 0 && <p class="hint">It does not evolve.</p>}
      <ul class="rows">
        {evolutionChain.steps.map(({ from, into, condition }) => (
          <li key={`${from.id} ${into.id}`}>
            <span class="row">
              <SpeciesLink species={from.species} form={from} /> →{' '}
              <SpeciesLink species={into.species} form={into} />
            </span>
            <span class="hint">{condition}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Facts({ species, form }: Props): VNode {
  return (
    <>
      {form && <Stats {...form} />}
      <Matchup matchup={(form ?? species).matchup} />
      <Chain evolutionChain={species.evolutionChain} />
    </>
  );
}
