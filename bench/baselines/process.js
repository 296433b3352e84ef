// What every baseline shares. The benchmark sends it its settings, and it answers with its address.
import { once } from 'node:events';
import process from 'node:process';

export const LOOPBACK = { host: '127.0.0.1', port: 0 };

export async function serve(start) {
  process.on('disconnect', () => process.exit());
  process.channel.ref();
  process.send('waiting');
  const [settings] = await once(process, 'message');
  process.send(await start(settings));
}
