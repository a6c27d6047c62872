// Builds the client, and in development forwards everything else to a running server.

import { defineConfig } from 'vitest/config';

const server = { target: process.env.YVALDIS_SERVER ?? 'http://127.0.0.1:7878', ws: true };

export default defineConfig({
  // Relative links let a host serve the game under any path.
  base: './',
  build: {
    target: 'es2023',
    // The content security policy allows no fonts or scripts in data links.
    assetsInlineLimit: 0,
    // three.js is most of the one script, and the first picture needs all of it.
    chunkSizeWarningLimit: 1500,
  },
  server: { proxy: { '^/(api/|content/|layout\\.json|ws$)': server } },
  test: { include: ['src/**/*.test.{ts,tsx}'] },
});
