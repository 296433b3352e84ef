import { extname } from 'node:path';
import type { ExportFormat } from '../client/index.js';
import { withClient } from './connect.js';
import { writeOutput } from './export-output.js';
import type { ExportFlags } from './import-export-options.js';
import { onInterrupt, withProgress } from './progress.js';

const FORMAT_OF_EXTENSION: Readonly<Record<string, ExportFormat>> = {
  '.csv': 'CSV',
  '.json': 'JSON',
};

export async function exportFile(flags: ExportFlags): Promise<void> {
  const { output = '-', format = FORMAT_OF_EXTENSION[extname(output).toLowerCase()] } = flags;
  onInterrupt();
  // The database is free again before anything is written, however slow the reader is.
  const text = await withClient(flags, (client) =>
    withProgress('Exporting', client.exportFile({ format })),
  );
  if (output === '-') process.stdout.write(text);
  else await writeOutput(output, text);
}
