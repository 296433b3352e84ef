import type { ComponentChildren, VNode } from 'preact';
import { addressWith, go, type Route } from '../../state/route.js';

interface Props {
  readonly to: Partial<Route>;
  readonly class?: string;
  readonly isCurrent?: boolean;
  readonly children: ComponentChildren;
}

export function Link({ to, isCurrent, ...rest }: Props): VNode {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  }
  return (
    <a
      {...rest}
      href={addressWith(to)}
      aria-current={isCurrent ? 'page' : undefined}
      onClick={follow}
    />
  );
}
