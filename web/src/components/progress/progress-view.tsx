import type { VNode } from 'preact';
import {
  OverviewDocument,
  type CountsFragment,
  type OverviewQuery,
} from '../../api/generated/graphql.js';
import { NO_FILTERS, type Route } from '../../state/route.js';
import { useQuery } from '../../state/use-query.js';
import { figure, labelOf } from '../../words.js';
import { Answered } from '../common/answered.js';
import { SpeciesLink } from '../common/badges.js';
import { Bar } from '../common/bar.js';
import { Link } from '../common/link.js';

type Progress = OverviewQuery['progress'];

const MISSING = { ...NO_FILTERS, view: 'boxes', status: 'missing' } as const;

function Meter({ counts, ...filter }: { readonly counts: CountsFragment } & Partial<Route>): VNode {
  return (
    <li data-type={filter.type}>
      <Link class="meter" to={{ ...MISSING, ...filter }}>
        <span>{labelOf(filter.type ?? filter.region ?? '')}</span>
        <Bar value={counts.caught} behind={counts.seen} total={counts.total} />
        <span class="tally">
          {counts.caught}/{counts.total}
        </span>
      </Link>
    </li>
  );
}

function Totals({ overall }: Pick<Progress, 'overall'>): VNode {
  const { total, caught, seen, owned, shiny, ownedForms, totalForms } = overall;
  const totals = [
    ['Caught', caught, total],
    ['Seen', seen, total],
    ['Owned now', owned, total],
    ['Shiny', shiny, total],
    ['Forms owned', ownedForms, totalForms],
  ] as const;
  return (
    <ul class="totals wide" aria-label="Overall">
      {totals.map(([label, value, of]) => (
        <li key={label} class="card stack">
          <span class="hint">
            {label} · {Math.floor((100 * value) / of)}%
          </span>
          <p class="headline">
            <b>{figure(value)}</b> of {figure(of)}
          </p>
          <Bar value={value} total={of} />
        </li>
      ))}
    </ul>
  );
}

function Missing({ missing: { nodes, totalCount } }: Pick<Progress, 'missing'>): VNode {
  return (
    <section class="card stack">
      <h2>Next missing</h2>
      <div class="badges">
        {nodes.map((species) => (
          <SpeciesLink key={species.id} species={species} />
        ))}
      </div>
      <p>
        {totalCount > 0 ? (
          <Link to={MISSING}>Show all {figure(totalCount)} missing</Link>
        ) : (
          'None. You caught them all!'
        )}
      </p>
    </section>
  );
}

function Reachable({ reachable }: Pick<Progress, 'reachable'>): VNode {
  return (
    <section class="card stack">
      <h2>
        Within reach by evolving <span class="hint">{reachable.length}</span>
      </h2>
      {reachable.length === 0 && (
        <p class="hint">None yet. Catch one that evolves into a species you lack.</p>
      )}
      <ul class="rows scrolls">
        {reachable.map(({ species, from, steps }) => (
          <li key={species.id}>
            <span class="row">
              <SpeciesLink species={from} /> → <SpeciesLink species={species} />
            </span>
            <span class="hint">{steps.map(({ condition }) => condition).join('; ')}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ProgressView(): VNode {
  return (
    <Answered answer={useQuery(OverviewDocument, {})} what="your progress">
      {({ progress: { overall, byRegion, byType, missing, reachable } }) => (
        <div class="columns">
          <Totals overall={overall} />
          <section class="card stack">
            <h2>By region</h2>
            <ul>
              {byRegion.map(({ region, counts }) => (
                <Meter key={region} region={region} counts={counts} />
              ))}
            </ul>
          </section>
          <section class="card stack">
            <h2>By type</h2>
            <ul class="pairs">
              {byType.map(({ type, counts }) => (
                <Meter key={type} type={type} counts={counts} />
              ))}
            </ul>
          </section>
          <Missing missing={missing} />
          <Reachable reachable={reachable} />
        </div>
      )}
    </Answered>
  );
}
