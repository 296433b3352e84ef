import { fileURLToPath } from 'node:url';
import { templateDirectory } from './database-template.js';
import './late-optimiser.cjs';

export async function setup(): Promise<void> {
  // The test workers inherit this, and so does every process that they start.
  const preload = JSON.stringify(fileURLToPath(new URL('late-optimiser.cjs', import.meta.url)));
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --require ${preload}`;
  // Made once, before test files would each make their own.
  await templateDirectory();
}
