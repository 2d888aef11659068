import type { ComponentType } from 'preact';
import { PlayScreen } from '../play/PlayScreen';
import { lazy } from './lazy';
import type { ScreenProps } from './route';
import type { Tab } from './tab-memory';

interface ScreenEntry {
  Screen: ComponentType<ScreenProps>;
  /** The tab that is lit while it is open. */
  tab?: Tab;
  /** A screen waits for the snapshot, unless a glimpse is enough or it can do without storage. */
  alsoWhen?: 'glimpse' | 'failed';
  /** The whole table looks at it, so it has no tabs and none of this phone's notices. */
  isPublic?: true;
}

function under(tab: Tab, load: () => Promise<ComponentType<ScreenProps>>): ScreenEntry {
  return { tab, Screen: lazy(load) };
}

function needingNoStorage(load: () => Promise<ComponentType<ScreenProps>>): ScreenEntry {
  return { ...under('more', load), alsoWhen: 'failed' };
}

/** Only Play is part of the first download. */
export const SCREENS = new Map<string, ScreenEntry>(
  Object.entries({
    play: { tab: 'play', Screen: PlayScreen, alsoWhen: 'glimpse' },
    do: { Screen: lazy(async () => (await import('../action/ActionScreen')).ActionScreen) },
    sheet: under('sheet', async () => (await import('../sheet/SheetScreen')).SheetScreen),
    downtime: under(
      'sheet',
      async () => (await import('../downtime/DowntimeScreen')).DowntimeScreen,
    ),
    print: under('sheet', async () => (await import('../print/PrintScreen')).PrintScreen),
    fight: under('fight', async () => (await import('../fight/FightScreen')).FightScreen),
    fights: under('fight', async () => (await import('../fight/FightsScreen')).FightsScreen),
    add: under('fight', async () => (await import('../fight/AddScreen')).AddScreen),
    'size-up': under('fight', async () => (await import('../fight/SizeUpScreen')).SizeUpScreen),
    summary: under('fight', async () => (await import('../fight/SummaryScreen')).SummaryScreen),
    map: under('fight', async () => (await import('../map/MapScreen')).MapScreen),
    screen: {
      Screen: lazy(async () => (await import('../screen/BigScreen')).BigScreen),
      isPublic: true,
    },
    share: under('fight', async () => (await import('../links/ShareScreen')).ShareScreen),
    receive: under('fight', async () => (await import('../links/ReceiveScreen')).ReceiveScreen),
    l: under('fight', async () => (await import('../links/LinkScreen')).LinkScreen),
    more: needingNoStorage(async () => (await import('../more/MoreScreen')).MoreScreen),
    characters: under(
      'more',
      async () => (await import('../characters/CharactersScreen')).CharactersScreen,
    ),
    new: under('more', async () => (await import('../characters/NewScreen')).NewScreen),
    table: under('more', async () => (await import('../table/TableScreen')).TableScreen),
    log: under('more', async () => (await import('../log/LogScreen')).LogScreen),
    calc: needingNoStorage(async () => (await import('../calc/CalcScreen')).CalcScreen),
    convert: needingNoStorage(async () => (await import('../calc/ConvertScreen')).ConvertScreen),
    rules: needingNoStorage(
      async () => (await import('../reference/ReferenceScreen')).ReferenceScreen,
    ),
    backup: under('more', async () => (await import('../backup/BackupScreen')).BackupScreen),
    import: under('more', async () => (await import('../import/ImportScreen')).ImportScreen),
    armoury: under('more', async () => (await import('../armoury/ArmouryScreen')).ArmouryScreen),
    device: needingNoStorage(async () => (await import('../device/DeviceScreen')).DeviceScreen),
  } satisfies Record<string, ScreenEntry>),
);
