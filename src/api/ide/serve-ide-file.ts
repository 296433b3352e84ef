import { serveStaticFile, type FileHandler } from '../http/static-file.js';
import { IDE_DIRECTORY, type IdeFileName } from './ide-files.js';

/** The browser itself then refuses any request to another site, and framing by one. */
const POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' data:",
  "worker-src 'self' blob:",
  "frame-ancestors 'none'",
];

export function serveIdeFile(name: IdeFileName): FileHandler {
  return serveStaticFile({ directory: IDE_DIRECTORY, name, policy: POLICY });
}
