import { chooseFile } from '../../state/chosen-file.js';
import { phase } from '../../state/session.js';
import { notice } from '../../state/toasts.js';

export function listenForShortcuts(): void {
  addEventListener('keydown', (event) => {
    const { target, key, ctrlKey, metaKey, shiftKey, altKey } = event;
    if (
      altKey ||
      (target instanceof Element && target.matches('input:not([type=radio]), textarea, select'))
    )
      return;
    if (ctrlKey || metaKey ? key === 'z' && !shiftKey : key === 'u') {
      notice.value?.undo?.();
    } else if (key === '/') {
      event.preventDefault();
      document.querySelector<HTMLInputElement>('#search')?.select();
    }
  });
}

/** A file may be dropped anywhere. Otherwise a near miss would make the browser leave the page. */
export function listenForDrops(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (phase.value === 'on') chooseFile(file);
  });
}
