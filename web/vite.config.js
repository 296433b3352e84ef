import { fileURLToPath, URL } from 'node:url';
import { defineConfig } from 'vite';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  root: path('.'),
  resolve: {
    alias: {
      'pokedex-server/client/live': path('../src/client/live.ts'),
      'pokedex-server/client': path('../src/client/index.ts'),
    },
  },
  // The Content-Security-Policy allows no data: address.
  build: { assetsInlineLimit: 0, modulePreload: false },
  server: { proxy: { '/graphql': { target: 'http://127.0.0.1:4000', ws: true } } },
});
