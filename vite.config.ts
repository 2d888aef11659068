import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { manifest } from './manifest/manifest.ts';
import { codeSplitting } from './scripts/chunks.ts';
import { builtInRelay, presetRelays } from './scripts/relays.ts';
import { PREVIOUS_VERSION_CACHE } from './src/ui/device/previousVersion.ts';

/** index.html turns away any that are older, and docs/hosting.md states them. */
const OLDEST_BROWSERS = ['safari16.4', 'ios16.4', 'chrome111', 'firefox121'];

/** The page's one inline script is allowed by its hash. */
function policyFor(html: string): string {
  const inline = /<script>(.*?)<\/script>/s.exec(html)?.[1] ?? '';
  // A browser hashes the text as parsed, which has no carriage returns.
  const hash = createHash('sha256').update(inline.replaceAll('\r', '')).digest('base64');
  return [
    "default-src 'self'",
    `script-src 'self' 'sha256-${hash}'`,
    // A table may name any relay.
    "connect-src 'self' ws: wss:",
    "img-src 'self' data: blob:",
    "media-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
  ].join('; ');
}

/** A meta tag, as static hosts set no headers. Builds only: the dev server inlines its styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}" />\n$&`,
    ),
};

/** Chromium then compiles the first script as it loads, off the main thread. It must come first. */
const compileHint: Plugin = {
  name: 'compile-hint',
  generateBundle: {
    order: 'post',
    handler(_, files) {
      for (const file of Object.values(files)) {
        if (file.type === 'chunk' && file.isEntry) {
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      }
    },
  },
};

export default defineConfig({
  base: './',
  // Dexie's default build is compiled down to ES5, and is larger for it.
  resolve: { alias: { dexie: 'dexie/dist/modern/dexie.mjs' } },
  build: {
    target: OLDEST_BROWSERS,
    // Together the screens' styles are smaller than the cost of fetching them one by one.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting } },
  },
  plugins: [
    contentSecurityPolicy,
    compileHint,
    presetRelays(process.env.FIREFIGHT_RELAYS),
    builtInRelay,
    VitePWA({
      manifest,
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,png,svg,txt,woff2}'],
        // The browser keeps its own copy of the pictures that it shows to install the app. The relay's
        // client is a fifth of the whole and of no use offline, so it is kept once it is first used.
        globIgnores: ['*-512.png', 'screenshots/*', 'assets/mqtt*.js'],
        // Takes over the very first visit, so its lazy screens open offline too.
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Routes are in the hash, so there is one page; what is shared to it comes as a query.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
        runtimeCaching: [
          {
            urlPattern: /\/assets\//,
            handler: 'CacheFirst',
            options: { cacheName: PREVIOUS_VERSION_CACHE },
          },
        ],
      },
    }),
  ],
  test: { include: ['test/**/*.test.{ts,tsx}'], environment: 'node', testTimeout: 60_000 },
});
