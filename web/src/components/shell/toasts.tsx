import type { VNode } from 'preact';
import { complaint, notice } from '../../state/toasts.js';

function Dismiss({ onClick }: { readonly onClick: () => void }): VNode {
  return (
    <button aria-label="Dismiss" onClick={onClick}>
      ×
    </button>
  );
}

export function Toasts(): VNode {
  return (
    <div class="toasts">
      <div role="alert">
        {complaint.value && (
          <div class="toast complaint">
            <p>{complaint.value}</p>
            <Dismiss onClick={() => (complaint.value = undefined)} />
          </div>
        )}
      </div>
      <div role="status">
        {notice.value && (
          <div class="toast">
            <p>{notice.value.text}</p>
            {notice.value.undo && (
              <button class="undo" onClick={notice.value.undo}>
                Undo
              </button>
            )}
            <Dismiss onClick={() => (notice.value = undefined)} />
          </div>
        )}
      </div>
    </div>
  );
}
