import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { OneTradeDocument, TradesDocument, type TradesQuery } from '../../api/generated/graphql.js';
import { language } from '../../state/locale.js';
import { offers, revision } from '../../state/session.js';
import { usePages } from '../../state/use-pages.js';
import { useQuery } from '../../state/use-query.js';
import { useRecheck } from '../../state/use-recheck.js';
import { Link } from '../common/link.js';
import { Pager } from '../common/pager.js';
import { QueryResult } from '../common/query-result.js';
import { TradeRow } from './trade-row.js';

const PAGE_SIZE = 3;

function PastTrade({ id }: { readonly id: string }): VNode {
  const answer = useQuery(OneTradeDocument, { id, language: language.value });
  const trade = answer.data?.trade;
  return trade ? (
    <TradeRow trade={trade} />
  ) : (
    <li>
      <QueryResult answer={answer}>{() => null}</QueryResult>
    </li>
  );
}

function PastTrades({ trades }: { readonly trades: NonNullable<TradesQuery['closed']> }): VNode {
  const latestFirst = trades.toSorted((a, b) => (b.closedAt ?? '').localeCompare(a.closedAt ?? ''));
  const pages = usePages<number>(latestFirst[0]?.id);
  const start = pages.cursor ?? 0;
  const end = start + PAGE_SIZE;
  return (
    <section class="card stack past-trades">
      <h2>{t`Past trades`}</h2>
      <ul>
        {latestFirst.slice(start, end).map(({ id }) => (
          <PastTrade key={id} id={id} />
        ))}
      </ul>
      <Pager pages={pages} next={end < trades.length ? end : null} />
    </section>
  );
}

export function TradeLists(): VNode {
  // An offer is outdated, or goes, with no revision when the other trainer changes or is removed.
  const version = [revision.value, offers.value.length, useRecheck()].join();
  const answer = useQuery(TradesDocument, { language: language.value }, { version });
  // The oldest first, so that a new one does not move the others from under a finger.
  const open = answer.data?.open?.toReversed() ?? [];
  const past = answer.data?.closed ?? [];
  return (
    <>
      <section class="card stack open-offers">
        <h2>{t`Open offers`}</h2>
        <QueryResult answer={answer}>
          {() =>
            open.length > 0 ? (
              <ul>
                {open.map((trade) => (
                  <TradeRow key={trade.id} trade={trade} />
                ))}
              </ul>
            ) : (
              <p class="hint">
                {t({ message: 'None now.', context: 'offers' })}{' '}
                <Link to={{ view: 'members' }}>{t`Find a member to trade with`}</Link>
              </p>
            )
          }
        </QueryResult>
      </section>
      {past.length > 0 && <PastTrades trades={past} />}
    </>
  );
}
