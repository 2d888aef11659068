/**
 * Which code is downloaded together. Left to itself the bundler makes over a hundred files, which
 * compress badly. In order, each group takes the files under `src` whose paths start with one of
 * its entries, and whatever those need that no earlier group has.
 */
const GROUPS: Record<string, string[]> = {
  actions: [
    'ui/action/',
    'ui/parts/',
    'game/commands/perform',
    'rules/cyberpunk/damage/third/third',
  ],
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
    'rules/cyberpunk/damage/third/guide',
    'rules/cyberpunk/order/segments/guide',
    'rules/cyberpunk/sheet/starters',
  ],
  classic: ['rules/cyberpunk/damage/classic/', 'rules/cyberpunk/order/plain/'],
  hex: ['rules/cyberpunk/order/hex/', 'rules/map/'],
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
