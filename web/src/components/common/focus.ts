/** For a button that is about to go: the focus moves to its section's heading, and is not lost. */
export function focusHeadingOf({ currentTarget }: Event): void {
  const heading = (currentTarget as Element)
    .closest('section')
    ?.querySelector<HTMLElement>('h2, h3');
  heading?.setAttribute('tabindex', '-1');
  heading?.focus();
}
