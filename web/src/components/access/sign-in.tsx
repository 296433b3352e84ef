import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { Connection } from '#connection';
import { WhoamiDocument } from '../../api/generated/graphql.js';
import { token } from '../../state/preferences.js';
import { entryLink, entryLinkIn } from '../../state/route.js';
import { replaceToken } from '../../state/sign-out.js';
import { useAction } from '../../state/use-action.js';
import { Problem } from '../common/query-result.js';
import { onSubmit } from '../common/forms.js';

/** A link is taken too, since a page that is installed on a phone may not be what opens it. */
async function signIn(given: string): Promise<void> {
  entryLink.value = entryLinkIn(given);
  if (entryLink.value) return;
  await new Connection({ url: '/graphql', token: given }).request(WhoamiDocument);
  token.value = given;
}

function SignInForm(): VNode {
  const { run, error } = useAction();
  return (
    <form class="row end" onSubmit={onSubmit((field) => run(() => signIn(field('token'))))}>
      <label class="grow">
        {t`Link or token`}
        <input name="token" type="password" required autocomplete="current-password" />
      </label>
      <button class="primary">{t`Sign in`}</button>
      <Problem error={error} />
    </form>
  );
}

export function SignIn(): VNode {
  return (
    <section class="card banner">
      <div>
        <h2>{t`You are browsing the catalog`}</h2>
        <p class="hint">
          {t`To keep a Pokédex here, ask whoever runs this server for an invite. This browser remembers you until you sign out.`}
        </p>
      </div>
      <SignInForm />
    </section>
  );
}

/** For a token that no longer works, or a page that needs one. */
export function SignedOut(): VNode {
  return (
    <section class="card stack loose entry-page">
      <div role="alert">
        <h2>{token.value ? t`This device is signed out` : t`Sign in to see this`}</h2>
      </div>
      <p>
        {t`To get back in, choose “Add a device” in the settings of a device that is signed in, or ask your host for a recovery link.`}
      </p>
      <SignInForm />
      <p>
        <button class="plain" onClick={() => replaceToken('')}>{t`Browse the catalog`}</button>
      </p>
    </section>
  );
}
