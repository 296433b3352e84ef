import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { LogDocument } from '../../api/generated/graphql.js';
import { undoRevision } from '../../state/changes.js';
import { language } from '../../state/locale.js';
import { usePages } from '../../state/use-pages.js';
import { useQuery } from '../../state/use-query.js';
import { momentOf } from '../../words.js';
import { QueryResult } from '../common/query-result.js';
import { Pager } from '../common/pager.js';
import { activityText } from './activity-text.js';
import { Recent } from './recent.js';

const PAGE_SIZE = 20;

function Log(): VNode {
  const pages = usePages<number>();
  // One more than is shown tells whether there is another page.
  const answer = useQuery(LogDocument, {
    first: PAGE_SIZE + 1,
    before: pages.cursor,
    language: language.value,
  });
  return (
    <section class="card stack">
      <h2>{t`Activity log`}</h2>
      <QueryResult answer={answer}>
        {({ activity, latest: [latest] }) => (
          <>
            <p class="row small latest">
              <button
                aria-disabled={!latest}
                onClick={({ detail }) => latest && detail < 2 && undoRevision(latest.revision)}
              >
                {t`Undo`}
              </button>
              <span class="grow hint sentence">
                {latest ? activityText(latest) : t`Nothing to undo. Every change is listed here.`}
              </span>
            </p>
            <ul class="rows small">
              {activity.slice(0, PAGE_SIZE).map(({ revision, undone, at, ...done }) => (
                <li key={revision}>
                  <span class="grow sentence">
                    {undone ? (
                      <>
                        <s>{activityText(done)}</s> {t`(undone)`}
                      </>
                    ) : (
                      activityText(done)
                    )}
                  </span>
                  <time class="hint" dateTime={at}>
                    {momentOf(at)}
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
      </QueryResult>
    </section>
  );
}

export function ActivityView(): VNode {
  return (
    <div class="columns top">
      <Log />
      <div class="stack loose">
        <Recent list="CAPTURES" />
        <Recent list="SIGHTINGS" />
      </div>
    </div>
  );
}
