import { templateDirectory } from './database-template.js';

/** Makes the template once, before test files would each make their own. */
export async function setup(): Promise<void> {
  await templateDirectory();
}
