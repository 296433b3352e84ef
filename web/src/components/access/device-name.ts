// In order, since most browsers also claim to be those after them.
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR\//,
  'Samsung Internet': /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** As in "iPhone · Safari", which needs no translation. */
export function deviceName(): string {
  const names = [SYSTEMS, BROWSERS].flatMap(
    (all) => Object.entries(all).find(([, sign]) => sign.test(navigator.userAgent))?.[0] ?? [],
  );
  return names.join(' · ') || 'Web';
}
