import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { MembersDocument, type MembersQuery } from '../../api/generated/graphql.js';
import { go, NO_FILTERS, OWN_POKEDEX } from '../../state/route.js';
import { caller } from '../../state/session.js';
import { usePages } from '../../state/use-pages.js';
import { useQuery } from '../../state/use-query.js';
import { figure } from '../../words.js';
import { Link } from '../common/link.js';
import { ConnectionPager } from '../common/pager.js';
import { QueryResult } from '../common/query-result.js';
import { canTradeWith, OfferButton } from '../trades/offer-button.js';

const PAGE_SIZE = 25;

type Member = NonNullable<MembersQuery['members']>['nodes'][number];

function Row({ member, rank }: { readonly member: Member; readonly rank: number }): VNode {
  const { handle, name, poweredOn } = member;
  const [caught, shiny] = [figure(member.caught), figure(member.shiny)];
  const isOwn = handle === caller.value?.handle;
  const boxes = { ...OWN_POKEDEX, ...NO_FILTERS, member: isOwn ? undefined : handle };
  return (
    <li>
      <b class="rank">{figure(rank)}</b>
      <div class="grow">
        <Link to={{ ...boxes, view: 'boxes', compare: undefined }}>{name}</Link>{' '}
        <span class="hint">@{handle}</span>
        <p class="hint">
          {[t`${caught} caught, ${shiny} shiny`, isOwn && t`You`, !poweredOn && t`Pokédex off`]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
      {poweredOn && canTradeWith(member) && (
        <div class="row" role="group" aria-label={name}>
          <button onClick={() => go({ compare: handle })}>{t`Compare`}</button>
          <OfferButton to={member} />
        </div>
      )}
    </li>
  );
}

export function Leaderboard({ version }: { readonly version: string }): VNode {
  const pages = usePages<string>();
  const answer = useQuery(MembersDocument, { first: PAGE_SIZE, after: pages.cursor }, { version });
  const members = answer.data?.members;
  return (
    <section class="card stack wide">
      <h2>
        {t`Leaderboard`} <span class="hint">{members && figure(members.totalCount)}</span>
      </h2>
      {members?.totalCount === 0 && <p class="hint">{t`Nobody is visible yet.`}</p>}
      <QueryResult answer={answer}>
        {() => (
          <ul class="rows small leaderboard">
            {members?.nodes.map((member, index) => (
              <Row key={member.handle} member={member} rank={pages.index * PAGE_SIZE + index + 1} />
            ))}
          </ul>
        )}
      </QueryResult>
      {members && <ConnectionPager pages={pages} of={members} />}
    </section>
  );
}
