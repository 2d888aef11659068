/**
 * Which code is downloaded together. Left to itself the bundler makes over a hundred files, which
 * compress badly. In order, each group takes the files under `src` whose paths start with one of
 * its entries, and whatever those need that no earlier group has.
 */
const GROUPS: Record<string, string[]> = {
  actions: ['ui/action/', 'ui/parts/', 'game/commands/perform', 'rules/cyberpunk/fnff3/fnff3'],
  commands: ['game/commands/'],
  upgrades: ['game/upgrades/', 'store/upgrade'],
  screens: [
    'ui/calc/Calc',
    'ui/characters/',
    'ui/device/DeviceScreen',
    'ui/fight/',
    'ui/log/',
    'ui/more/',
    'ui/reference/',
    'ui/sheet/SheetScreen',
    'ui/sheet/cyberpunk/',
    'ui/table/',
    'rules/cyberpunk/fnff3/guide',
    'rules/cyberpunk/segments/guide',
    'rules/cyberpunk/starters',
  ],
  classic: ['rules/cyberpunk/classic/'],
  hex: ['rules/cyberpunk/hex/'],
  map: ['ui/map/'],
  fuzion: ['rules/fuzion/', 'ui/sheet/fuzion/', 'ui/charts/'],
  links: ['ui/links/'],
  files: ['ui/backup/', 'ui/import/', 'ui/armoury/', 'ui/print/'],
};

function isUnder(paths: string[]): (id: string) => boolean {
  return (id) => paths.some((path) => id.replaceAll('\\', '/').includes(`/src/${path}`));
}

export const codeSplitting = {
  groups: [
    { name: 'first', tags: ['$initial' as const] },
    ...Object.entries(GROUPS).map(([name, paths]) => ({ name, test: isUnder(paths) })),
  ],
};
