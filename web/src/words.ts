import { t } from '@lingui/core/macro';
import type { Gender, Region } from 'pokedex-server/client';
import { locale } from './state/locale.js';

export function regionName(region: Region): string {
  if (region === 'UNOVA') return t`Unova`;
  return region.charAt(0) + region.slice(1).toLowerCase();
}

export function genderName(gender: Gender): string {
  return { MALE: t`Male`, FEMALE: t`Female`, GENDERLESS: t`Genderless` }[gender];
}

/** As in "A, B and C". */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(locale.value).format(items);
}

export function dexNumber(number: number): string {
  return String(number).padStart(4, '0');
}

export function figure(count: number): string {
  return count.toLocaleString(locale.value);
}

export function dayOf(time: string): string {
  // A date with no time of day is kept as midnight in UTC, and is that day everywhere.
  const timeZone = time.endsWith('T00:00:00.000Z') ? 'UTC' : undefined;
  return new Date(time).toLocaleDateString(locale.value, { dateStyle: 'medium', timeZone });
}

export function momentOf(time: string): string {
  return new Date(time).toLocaleString(locale.value, { dateStyle: 'medium', timeStyle: 'short' });
}

/** As a date field holds it. */
export function isoDayOf(time: string): string {
  const offset = time.endsWith('T00:00:00.000Z') ? 0 : new Date(time).getTimezoneOffset();
  return new Date(Date.parse(time) - offset * 60_000).toISOString().slice(0, 10);
}
