/** Whether two records of one kind hold equal values. Their fields are scalars or lists of them. */
export function sameRecord<Item extends object>(a: Item | null, b: Item | null): boolean {
  if (!a || !b) return a === b;
  for (const field in a) {
    const [mine, theirs] = [a[field], b[field]];
    const same =
      Array.isArray(mine) && Array.isArray(theirs)
        ? mine.join() === theirs.join()
        : mine === theirs;
    if (!same) return false;
  }
  return true;
}
