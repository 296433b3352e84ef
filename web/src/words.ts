/** `SPECIAL_ATTACK` as `Special attack`. */
export function labelOf(value: string): string {
  return value.charAt(0).toUpperCase() + value.slice(1).toLowerCase().replaceAll('_', ' ');
}

export function dexNumber(number: number): string {
  return String(number).padStart(4, '0');
}

export function figure(count: number): string {
  return count.toLocaleString('en-US');
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Drops case, accents, spaces and punctuation. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}♀♂]/gu, '');
}
