import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** For a button that is about to go: the focus moves to its section's heading, and is not lost. */
export function focusHeadingOf({ currentTarget }: Event): void {
  const heading = (currentTarget as Element)
    .closest('section')
    ?.querySelector<HTMLElement>('h2, h3');
  heading?.setAttribute('tabindex', '-1');
  heading?.focus();
}

/** For the heading of what a button elsewhere has opened, which may be out of sight. */
export function useFocusOnShow(): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return heading;
}
