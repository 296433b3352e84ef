import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { entryLink, route, SHARED_VIEWS, view } from '../../state/route.js';
import { failure, isReader, phase } from '../../state/session.js';
import { speciesSlots } from '../../state/slots.js';
import { Loading } from '../common/query-result.js';
import { DexView } from '../dex/dex-view.js';
import { EditWarnings } from './edit-warnings.js';
import { Failure } from './failure.js';
import { Header } from './header.js';
import { lazy } from './lazy.js';
import { Toasts } from './toasts.js';
import { WaitingChanges } from './waiting-changes.js';

const VIEWS = {
  boxes: DexView,
  plan: lazy(async () => (await import('../plan/plan-view.js')).PlanView),
  progress: lazy(async () => (await import('../progress/progress-view.js')).ProgressView),
  collection: lazy(async () => (await import('../collection/collection-view.js')).CollectionView),
  find: lazy(async () => (await import('../find/find-view.js')).FindView),
  trades: lazy(async () => (await import('../trades/trades-view.js')).TradesView),
  members: lazy(async () => (await import('../members/members-view.js')).MembersView),
  activity: lazy(async () => (await import('../activity/activity-view.js')).ActivityView),
  files: lazy(async () => (await import('../files/files-view.js')).FilesView),
};
const SpeciesDialog = lazy(
  async () => (await import('../species/species-dialog.js')).SpeciesDialog,
);
const SignIn = lazy(async () => (await import('../access/sign-in.js')).SignIn);
const EntryPage = lazy(async () => (await import('../access/entry-page.js')).EntryPage);
const PoweredOff = lazy(async () => (await import('./powered-off.js')).PoweredOff);
const SharedBanner = lazy(async () => (await import('./shared-banner.js')).SharedBanner);

const openSlot = computed(() =>
  phase.value === 'on' || phase.value === 'visitor'
    ? speciesSlots.value.get(route.value.species ?? '')
    : undefined,
);

function Content(): VNode | null {
  if (phase.value === 'loading') return failure.value ? null : <Loading />;
  if (phase.value === 'off') return <PoweredOff />;
  if (phase.value === 'admin') return <VIEWS.members />;
  const isBarred =
    phase.value === 'visitor' || (isReader.value && !SHARED_VIEWS.includes(view.value));
  const View = isBarred ? DexView : VIEWS[view.value];
  return <View />;
}

function Overlay(): VNode {
  // A modal dialog makes all else inert, so it shows the toasts itself.
  return openSlot.value ? <SpeciesDialog slot={openSlot.value} /> : <Toasts />;
}

export function App(): VNode {
  if (entryLink.value) {
    return (
      <>
        <Header />
        <main class="page">
          <EntryPage key={entryLink.value.secret} link={entryLink.value} />
        </main>
        <Toasts />
      </>
    );
  }
  return (
    <>
      <Header />
      <main class="page">
        <Failure />
        <WaitingChanges />
        {isReader.value && <SharedBanner />}
        {phase.value === 'visitor' && <SignIn />}
        <EditWarnings />
        <Content />
      </main>
      <Overlay />
    </>
  );
}
