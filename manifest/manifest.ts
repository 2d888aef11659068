import type { ManifestOptions } from 'vite-plugin-pwa';

type Screenshot = ManifestOptions['screenshots'][number];

function screenshot(name: string, shape: 'narrow' | 'wide', label: string): Screenshot {
  const sizes = shape === 'narrow' ? '360x740' : '1280x720';
  return { src: `screenshots/${name}.png`, type: 'image/png', sizes, form_factor: shape, label };
}

/** Every address is relative, so the app can be hosted under any path. */
export const manifest: Partial<ManifestOptions> = {
  name: 'Firefight',
  short_name: 'Firefight',
  description: 'An unofficial, offline table companion for Cyberpunk 2020 and Fuzion firefights',
  lang: 'en',
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: '#0d1117',
  theme_color: '#0d1117',
  categories: ['games', 'utilities'],
  icons: [
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  screenshots: [
    screenshot('play', 'narrow', 'A player’s go at a live table'),
    screenshot('attack', 'narrow', 'An attack, with its exact odds'),
    screenshot('hit', 'narrow', 'A hit, on its target’s phone'),
    screenshot('laptop', 'wide', 'The referee’s laptop'),
    screenshot('big-screen', 'wide', 'The big screen'),
  ],
  shortcuts: [
    { name: 'Play', url: './#/play' },
    { name: 'Fight', url: './#/fight' },
    { name: 'Calculator', url: './#/calc' },
    { name: 'Converter', url: './#/convert' },
  ],
  share_target: {
    action: './',
    method: 'GET',
    enctype: 'application/x-www-form-urlencoded',
    params: { title: 'title', text: 'text', url: 'url' },
  },
};
