import type { VNode } from 'preact';
import { HistoryDocument, LogDocument, type EntryFragment } from '../../api/generated/graphql.js';
import { enqueue, undo, type Work } from '../../state/changes.js';
import { useAction } from '../../state/use-action.js';
import { usePages } from '../../state/use-pages.js';
import { useQuery } from '../../state/use-query.js';
import { figure } from '../../words.js';
import { Answered, Problem } from '../common/answered.js';
import { SpeciesLink } from '../common/badges.js';
import { Pager } from '../common/pager.js';

const PAGE_SIZE = 20;
const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface RecentProps {
  readonly title: string;
  readonly order: string;
  readonly entries: readonly EntryFragment[];
  readonly take: Work<unknown>;
}

function Recent({ title, order, entries, take }: RecentProps): VNode {
  const { run, error } = useAction();
  return (
    <section class="card stack">
      <div class="row spread small">
        <h2>
          {title} <span class="hint">{order}</span>
        </h2>
        {entries.length > 0 && (
          <button onClick={() => run(() => enqueue(take))}>Clear these</button>
        )}
      </div>
      <Problem error={error} />
      {entries.length === 0 && <p class="hint">None yet. What you mark in the boxes shows here.</p>}
      <ul class="rows">
        {entries.map(({ species, nickname, level }, index) => (
          <li key={index}>
            <SpeciesLink species={species} />
            <span class="grow">{nickname !== species.name && nickname}</span>
            {level && <span class="hint">Level {figure(level)}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Log(): VNode {
  const pages = usePages<number>();
  // One more than is shown tells whether there is another page.
  const answer = useQuery(LogDocument, { first: PAGE_SIZE + 1, before: pages.cursor });
  const latest =
    pages.index === 0 && answer.data?.activity.find(({ undoable, undone }) => undoable && !undone);
  return (
    <section class="card stack">
      <h2>Activity log</h2>
      <Answered answer={answer} what="the log">
        {({ activity }) => (
          <>
            {activity.length === 0 && <p class="hint">Nothing yet. Every change is listed here.</p>}
            <ul class="rows small">
              {activity.slice(0, PAGE_SIZE).map((entry) => (
                <li key={entry.revision}>
                  <span class="grow sentence">
                    {entry.undone ? (
                      <>
                        <s>{entry.summary}</s> (undone)
                      </>
                    ) : (
                      entry.summary
                    )}
                  </span>
                  {entry === latest && (
                    <button onClick={({ detail }) => detail < 2 && undo(entry)}>Undo</button>
                  )}
                  <time class="hint" dateTime={entry.at}>
                    {TIME.format(new Date(entry.at))}
                  </time>
                </li>
              ))}
            </ul>
            <Pager
              pages={pages}
              next={activity.length > PAGE_SIZE ? activity[PAGE_SIZE - 1]?.revision : null}
            />
          </>
        )}
      </Answered>
    </section>
  );
}

export function ActivityView(): VNode {
  return (
    <div class="columns top">
      <Log />
      <div class="stack loose">
        <Answered answer={useQuery(HistoryDocument, {})} what="recent Pokémon">
          {({ trainer: { recentCaptures, recentSightings } }) => (
            <>
              <Recent
                title="Recent captures"
                order="newest first"
                entries={recentCaptures}
                take={(api) => api.takeRecentCaptures({ first: recentCaptures.length })}
              />
              <Recent
                title="Recent sightings"
                order="oldest first"
                entries={recentSightings}
                take={(api) => api.takeRecentSightings({ first: recentSightings.length })}
              />
            </>
          )}
        </Answered>
      </div>
    </div>
  );
}
