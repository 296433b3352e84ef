import { existsSync, readdirSync } from 'node:fs';
import { mediaUrl } from '../../catalog/sprites.js';
import { serveStaticFile, type FileHandler } from '../http/static-file.js';

/** Where the build puts the page's files, gzipped. The path holds from src/ and from dist/. */
export const TRACKER_DIRECTORY = new URL('../../../dist/tracker/', import.meta.url);

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // The browser then refuses to read any text as HTML.
  "require-trusted-types-for 'script'",
];

function assetNames(): string[] {
  const assets = new URL('assets/', TRACKER_DIRECTORY);
  const files = existsSync(assets) ? readdirSync(assets) : [];
  return files.map((file) => `assets/${file.replace(/\.gz$/, '')}`);
}

/** A handler for each path of the page. */
export function trackerFiles(): [string, FileHandler][] {
  const pictures = `img-src 'self' ${new URL(mediaUrl()).origin}`;
  const site = { directory: TRACKER_DIRECTORY, policy: [...POLICY, pictures] };
  return [
    ['/', serveStaticFile({ ...site, name: 'index.html' })],
    ...assetNames().map((name): [string, FileHandler] => [
      `/${name}`,
      serveStaticFile({ ...site, name, isHashed: true }),
    ]),
  ];
}
