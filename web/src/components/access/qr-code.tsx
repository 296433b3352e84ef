import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { encode } from 'uqr';

/** Drawn as elements, since the Content-Security-Policy allows neither markup in a string nor a data: address. */
export function QrCode({ text }: { readonly text: string }): VNode {
  const { data, size } = encode(text, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t`The link as a QR code`}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
