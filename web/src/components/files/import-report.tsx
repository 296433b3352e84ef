import type { VNode } from 'preact';
import type { ReportFragment } from '../../api/generated/graphql.js';
import { counted, figure } from '../../words.js';

/** The server lists no more than this. */
const MOST_LISTED = 1000;

interface ProblemsProps {
  readonly kind: 'error' | 'warning';
  readonly problems: ReportFragment['warnings'];
}

function Problems({ kind, problems }: ProblemsProps): VNode | null {
  if (problems.length === 0) return null;
  const title =
    (problems.length >= MOST_LISTED ? 'The first ' : '') + counted(problems.length, kind);
  return (
    <div class="lines" data-kind={kind}>
      <h3>{title}</h3>
      <ul class="scrolls" tabIndex={0} aria-label={title}>
        {problems.map(({ line, message }, index) => (
          <li key={index} class="labelled">
            <b>{line == null ? 'Whole file' : `Line ${line}`}</b> {message}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function ImportReport({ report }: { readonly report: ReportFragment }): VNode {
  const { applied, added, changed, removed, errors, warnings } = report;
  return (
    <>
      <p role="status" hidden={!report.format}>
        {counted(applied, 'record')} read. Pokémon: <b>{figure(added)} to add</b>, {figure(changed)}{' '}
        to change, {figure(removed)} to remove.
      </p>
      <Problems kind="error" problems={errors} />
      <Problems kind="warning" problems={warnings} />
    </>
  );
}
