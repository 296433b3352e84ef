import type { VNode } from 'preact';
import { isFiltered, shownSlots, STATUS_RULES } from '../../state/filters.js';
import { brush, MARKS } from '../../state/marking.js';
import { go, NO_FILTERS, REGIONS, route, STATUS_FILTERS, TYPES } from '../../state/route.js';
import { isSearching, nearMisses } from '../../state/search.js';
import { phase } from '../../state/session.js';
import { figure } from '../../words.js';
import { Choice } from '../common/choice.js';
import { Link } from '../common/link.js';
import { Select } from '../common/select.js';
import { Boxes } from './boxes.js';
import { SearchBox } from './search-box.js';
import { Summary } from './summary.js';

function Toolbar(): VNode {
  const { type, region, status } = route.value;
  return (
    <div class="toolbar" role="search">
      <SearchBox />
      <Select
        label="Type"
        none="All types"
        values={TYPES}
        value={type}
        onChange={(type) => go({ type })}
      />
      <Select
        label="Region"
        none="All regions"
        values={REGIONS}
        value={region}
        onChange={(region) => go({ region })}
      />
      {phase.value === 'on' && (
        <>
          <Select
            label="Status"
            none="Any status"
            values={STATUS_FILTERS}
            value={status}
            nameOf={(name) => STATUS_RULES[name].label}
            onChange={(status) => go({ status })}
          />
          <Choice legend="Mark as" values={MARKS} state={brush} />
        </>
      )}
    </div>
  );
}

function Results(): VNode {
  const count = shownSlots.value.length;
  return (
    <div class="results">
      <p role="status">
        {isFiltered.value && `${figure(count)} species ${count === 1 ? 'matches' : 'match'}`}
      </p>
      {isFiltered.value && <Link to={NO_FILTERS}>Clear filters</Link>}
      <p class="hint keys" id="keys">
        <kbd>Arrows</kbd> move <kbd>Enter</kbd> mark <kbd>I</kbd> details <kbd>U</kbd> undo{' '}
        <kbd>/</kbd> search
      </p>
    </div>
  );
}

function NoMatch(): VNode | null {
  if (shownSlots.value.length > 0 || isSearching.value) return null;
  return (
    <section class="card empty">
      <h2>Nothing matches</h2>
      <p>Try a name in any language, a number, a type or a region, or clear the filters.</p>
      {nearMisses.value.length > 0 && (
        <p class="row">
          Did you mean
          {nearMisses.value.map((name) => (
            <Link key={name} class="chip" to={{ q: name }}>
              {name}
            </Link>
          ))}
        </p>
      )}
    </section>
  );
}

export function DexView(): VNode {
  return (
    <>
      {phase.value === 'on' && <Summary />}
      <Toolbar />
      <Results />
      <NoMatch />
      <Boxes />
    </>
  );
}
