import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { go, view } from '../../state/route.js';
import { errorToasts, faded, notice, type Toast } from '../../state/toasts.js';
import { Interruption } from './outbox-status.js';

function Dismiss({ onClick }: { readonly onClick: () => void }): VNode {
  return (
    <button aria-label={t`Dismiss`} onClick={onClick}>
      ×
    </button>
  );
}

function Notice({ toast }: { readonly toast: Toast }): VNode {
  return (
    <div class="toast notice" onAnimationEnd={() => (faded.value = toast)}>
      <p>{toast.text}</p>
      {toast.undo && (
        <button class="undo" onClick={toast.undo}>
          {t`Undo`}
        </button>
      )}
      {toast.view && toast.view !== view.value && (
        <button class="undo" onClick={() => go({ view: toast.view, species: undefined })}>
          {t`Show`}
        </button>
      )}
      <Dismiss onClick={() => (notice.value = undefined)} />
    </div>
  );
}

export function Toasts(): VNode {
  return (
    <div class="toasts">
      <div role="status">
        <Interruption />
      </div>
      <div role="alert">
        {errorToasts.value.length > 0 && (
          <div class="toast complaint">
            <div class="scrolls">
              {errorToasts.value.map((text) => (
                <p key={text}>{text}</p>
              ))}
            </div>
            <Dismiss onClick={() => (errorToasts.value = [])} />
          </div>
        )}
      </div>
      <div role="status">
        {/* The key gives each notice its full time. */}
        {notice.value && notice.value !== faded.value && (
          <Notice key={notice.value} toast={notice.value} />
        )}
      </div>
    </div>
  );
}
