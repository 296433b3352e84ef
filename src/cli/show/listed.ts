/** The first few, and then "and 4 more". */
export function listed(items: readonly string[], { most = 12, separator = ', ' } = {}): string {
  const more = items.length - most;
  return [...items.slice(0, most), ...(more > 0 ? [`and ${more} more`] : [])].join(separator);
}
