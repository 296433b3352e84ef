// What an invite or a sign-in link opens. Nothing is sent until a tap, since chat apps preview links.
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { codeOf, reasonOf } from '../../api/errors.js';
import { everyChange } from '../../state/outbox.js';
import { token } from '../../state/preferences.js';
import { closeEntryLink, entryLink, type EntryLink } from '../../state/route.js';
import { caller, failure, trainer } from '../../state/session.js';
import { useAction, type Action } from '../../state/use-action.js';
import { onSubmit } from '../common/forms.js';
import { HandleInput } from '../common/handle-input.js';
import { Problem } from '../common/query-result.js';
import { whatMembersSee } from '../members/visibility.js';
import { addThisDevice, join } from './enter.js';

/** "José Luis" gives "jose-luis". */
function handleFrom(name: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return (plain.match(/\w+/g) ?? []).join('-').slice(0, 64);
}

function signedInWarning(): string {
  const name = trainer.value?.name;
  if (caller.value?.role === 'ADMIN' && entryLink.value?.kind === 'invite')
    return t`You stay the admin. This makes a Pokédex of your own, which you open from Members.`;
  if (caller.value?.role === 'ADMIN')
    return t`This browser is signed in as the admin. Going on signs the admin out.`;
  return name
    ? t`This browser is signed in as ${name}. Going on signs them out.`
    : t`This browser is already signed in. Going on signs it out first.`;
}

/** What going on would cost. */
function Warnings(): VNode | null {
  const count = everyChange.value.length;
  const isSignedIn = token.value !== '' && codeOf(failure.value) !== 'UNAUTHENTICATED';
  if (!isSignedIn && count === 0) return null;
  return (
    <div class="problem stack" role="alert">
      {isSignedIn && <p>{signedInWarning()}</p>}
      {count > 0 && (
        <p>
          {plural(count, {
            one: '# change is not saved yet. It is sent only when the trainer who made it is signed in here.',
            other:
              '# changes are not saved yet. They are sent only when the trainer who made them is signed in here.',
          })}
        </p>
      )}
    </div>
  );
}

function Submit({ text, action }: { readonly text: string; readonly action: Action }): VNode {
  return (
    <>
      <Warnings />
      <Problem error={action.error} />
      <div class="row">
        <button class="primary" aria-disabled={action.isBusy}>
          {text}
        </button>
        <button type="button" onClick={closeEntryLink}>{t`Not now`}</button>
      </div>
    </>
  );
}

interface FormProps {
  readonly secret: string;
  readonly action: Action;
}

function JoinForm({ secret, action }: FormProps): VNode {
  const [name, setName] = useState('');
  const [typedHandle, setHandle] = useState<string>();
  const handle = typedHandle ?? handleFrom(name);
  const submit = onSubmit((field) =>
    action.run(() =>
      join(secret, { name: field('name'), handle, visible: field('visible') !== '' }),
    ),
  );
  return (
    <form class="card stack loose entry-page" onSubmit={submit}>
      <h2>{t`You are invited to keep your Pokédex here`}</h2>
      <label>
        {t`Your name`}
        <input
          name="name"
          required
          maxLength={100}
          autocomplete="nickname"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <label>
        {t`Handle`}
        <HandleInput
          value={handle}
          onInput={({ currentTarget }) => setHandle(currentTarget.value)}
        />
        <span class="hint">{t`Friends find you by it. It takes a to z, digits, _ and -, and cannot be changed later.`}</span>
      </label>
      <p>
        {t`Your host, who runs this server, can see everything that you record. Nobody else sees anything unless you tick this box, share a link or offer a trade.`}
      </p>
      <label class="tick">
        <input type="checkbox" name="visible" aria-describedby="what-members-see" />
        {t`Visible to members`}
      </label>
      <p class="hint" id="what-members-see">
        {whatMembersSee()}
      </p>
      <Submit text={t`Join`} action={action} />
    </form>
  );
}

function DeviceForm({ secret, action }: FormProps): VNode {
  const submit = onSubmit(() => action.run(() => addThisDevice(secret)));
  return (
    <form class="card stack loose entry-page" onSubmit={submit}>
      <h2>{t`Sign in on this device`}</h2>
      <p>{t`This link works once, so use it in the browser where you want your Pokédex.`}</p>
      <Submit text={t`Sign in here`} action={action} />
    </form>
  );
}

export function EntryPage({ link: { kind, secret } }: { readonly link: EntryLink }): VNode {
  const action = useAction();
  const [isSomeoneElse, setSomeoneElse] = useState(false);
  const refusal = reasonOf(action.error)?.kind;
  if (refusal === 'UNKNOWN_INVITE' || refusal === 'UNKNOWN_SIGN_IN_LINK') {
    return (
      <section class="card stack loose entry-page">
        <h2>{t`This link no longer works`}</h2>
        <Problem error={action.error} />
        <div class="row">
          <button onClick={closeEntryLink}>{t`Close`}</button>
        </div>
      </section>
    );
  }
  // The invite in the chat is the address that friends have, so they open it again.
  const name = caller.value?.role === 'TRAINER' ? trainer.value?.name : undefined;
  if (kind === 'invite' && name !== undefined && !isSomeoneElse) {
    return (
      <section class="card stack loose entry-page">
        <h2>{t`You are already in, as ${name}`}</h2>
        <div class="row">
          <button class="primary" onClick={closeEntryLink}>{t`Open my own Pokédex`}</button>
          <button onClick={() => setSomeoneElse(true)}>{t`Join as someone else`}</button>
        </div>
      </section>
    );
  }
  const Form = kind === 'invite' ? JoinForm : DeviceForm;
  return <Form secret={secret} action={action} />;
}
