/**
 * Which code is downloaded together. Left to itself the bundler makes over a hundred files, which
 * compress badly. In order, each group takes the files under `src` whose paths start with one of
 * its entries, and whatever those need that no earlier group has.
 */
const GROUPS: Record<string, string[]> = {
  // First all that a tap on Play can need, and the first run, so that neither waits for other code.
  actions: [
    'ui/action/',
    'ui/parts/',
    'ui/app/Keys',
    'ui/play/Rest',
    'ui/characters/Welcome',
    'ui/device/UpdateBanner',
    'game/commands/perform',
    'rules/common/',
    'rules/cyberpunk/damage/third/third',
  ],
  wide: ['ui/desk/Beside', 'ui/desk/desk.css'],
  classic: ['rules/cyberpunk/damage/classic/classic', 'rules/cyberpunk/order/plain/plain'],
  ground: ['rules/map/', 'rules/cyberpunk/order/hex/room', 'rules/cyberpunk/attack/blast-kinds'],
  hex: ['rules/cyberpunk/order/hex/hex'],
  fuzion: [
    'rules/fuzion/damage/common',
    'rules/fuzion/damage/hits-and-stun',
    'rules/fuzion/attack/object',
    'rules/fuzion/attack/opposed',
    'rules/fuzion/order/plain/plain',
  ],
  quick: ['rules/fuzion/damage/quick/quick'],
  tranzfuzion: ['rules/fuzion/damage/tranzfuzion/tranzfuzion'],
  descriptive: ['rules/fuzion/damage/descriptive/descriptive'],
  pool: ['rules/fuzion/order/pool/pool'],

  commands: ['game/commands/', 'rules/cyberpunk/sheet/starters'],
  upgrades: ['game/upgrades/', 'store/upgrade'],
  screens: [
    'ui/calc/Calc',
    'ui/characters/',
    'ui/device/DeviceScreen',
    'ui/downtime/',
    'ui/fight/',
    'ui/log/',
    'ui/more/',
    'ui/reference/',
    'ui/sheet/SheetScreen',
    'ui/sheet/cyberpunk/',
    'ui/table/',
  ],
  'fuzion-sheet': ['rules/fuzion/sheet/', 'ui/sheet/fuzion/', 'ui/charts/'],
  guides: ['rules/cyberpunk/'],
  'fuzion-guides': ['rules/fuzion/'],
  desk: ['ui/desk/'],
  map: ['ui/map/'],
  table: ['ui/live/keeper', 'ui/live/AtTheTable', 'ui/live/Questions'],
  links: ['ui/links/', 'ui/live/'],
  'big-screen': ['ui/screen/BigScreen'],
  // MQTT.js is not in it: that is fetched when a line first connects.
  line: ['live/'],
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
