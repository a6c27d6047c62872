// Builds the client, and in development forwards everything else to a running server.

import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const server = { target: process.env.YVALDIS_SERVER ?? 'http://127.0.0.1:7878', ws: true };
/** These tests change no shared state, so they load three.js and the pack once between them. */
const DRAWING = 'src/scene/{bodies,effects,land,props}/**/*.test.ts';
/** These tests replace globals, modules or the clock, so each has a process of its own. */
const MOCKING = readdirSync(`${import.meta.dirname}/src`, { recursive: true, encoding: 'utf8' })
  .map((path) => `src/${path.replaceAll('\\', '/')}`)
  .filter((path) => /\.test\.tsx?$/.test(path))
  .filter((path) => /\bvi\.(?!fn\b)|globalThis/.test(readFileSync(`${import.meta.dirname}/${path}`, 'utf8')));

/** The server's own pages link to these, so their names carry no hash. */
const NAMED_FILES = ['pages.css', 'lantern.svg'];

export default defineConfig({
  // Relative links let a host serve the game under any path.
  base: './',
  build: {
    target: 'es2023',
    // The content security policy allows no fonts or scripts in data links.
    assetsInlineLimit: 0,
    // three.js is most of the one script, and the first picture needs all of it.
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      input: ['index.html', 'src/pages/pages.css'],
      output: {
        assetFileNames: ({ names }) =>
          names.some((name) => NAMED_FILES.includes(name))
            ? '[name][extname]'
            : 'assets/[name]-[hash][extname]',
      },
    },
  },
  server: {
    proxy: {
      '^/(api/|content/|layout\\.json|ws$|leaderboards|faq|admin|pages\\.css|protocol\\.txt)': server,
    },
  },
  // The tests' fixtures run to megabytes, which are far quicker to parse as JSON than as a script.
  json: { namedExports: false, stringify: true },
  test: {
    // Only to catch a test that hangs: with the other checks running, any test may have to wait.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'drawing', include: [DRAWING], isolate: false } },
      { extends: true, test: { name: 'isolated', include: MOCKING, exclude: [DRAWING] } },
      {
        extends: true,
        test: {
          name: 'afresh',
          include: ['src/**/*.test.{ts,tsx}'],
          exclude: [DRAWING, ...MOCKING],
          isolate: false,
          setupFiles: 'src/afresh.setup.ts',
        },
      },
    ],
  },
});
