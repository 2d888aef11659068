import type { ComponentType } from 'preact';
import { PlayScreen } from '../play/PlayScreen';
import type { Tab } from './last-tab';
import { lazy } from './lazy';
import type { ScreenProps } from './route';

interface ScreenEntry {
  Screen: ComponentType<ScreenProps>;
  /** The tab that is lit while it is open. */
  tab?: Tab;
}

function under(tab: Tab, load: () => Promise<ComponentType<ScreenProps>>): ScreenEntry {
  return { tab, Screen: lazy(load) };
}

/** Only Play is part of the first download. */
export const SCREENS = new Map<string, ScreenEntry>(
  Object.entries({
    play: { tab: 'play', Screen: PlayScreen },
    do: { Screen: lazy(async () => (await import('../action/ActionScreen')).ActionScreen) },
    sheet: under('sheet', async () => (await import('../sheet/SheetScreen')).SheetScreen),
    print: under('sheet', async () => (await import('../print/PrintScreen')).PrintScreen),
    fight: under('fight', async () => (await import('../fight/FightScreen')).FightScreen),
    fights: under('fight', async () => (await import('../fight/FightsScreen')).FightsScreen),
    add: under('fight', async () => (await import('../fight/AddScreen')).AddScreen),
    map: under('fight', async () => (await import('../map/MapScreen')).MapScreen),
    share: under('fight', async () => (await import('../links/ShareScreen')).ShareScreen),
    receive: under('fight', async () => (await import('../links/ReceiveScreen')).ReceiveScreen),
    l: under('fight', async () => (await import('../links/LinkScreen')).LinkScreen),
    more: under('more', async () => (await import('../more/MoreScreen')).MoreScreen),
    characters: under(
      'more',
      async () => (await import('../characters/CharactersScreen')).CharactersScreen,
    ),
    new: under('more', async () => (await import('../characters/NewScreen')).NewScreen),
    table: under('more', async () => (await import('../table/TableScreen')).TableScreen),
    log: under('more', async () => (await import('../log/LogScreen')).LogScreen),
    calc: under('more', async () => (await import('../calc/CalcScreen')).CalcScreen),
    convert: under('more', async () => (await import('../calc/ConvertScreen')).ConvertScreen),
    rules: under(
      'more',
      async () => (await import('../reference/ReferenceScreen')).ReferenceScreen,
    ),
    backup: under('more', async () => (await import('../backup/BackupScreen')).BackupScreen),
    import: under('more', async () => (await import('../import/ImportScreen')).ImportScreen),
    armoury: under('more', async () => (await import('../armoury/ArmouryScreen')).ArmouryScreen),
    device: under('more', async () => (await import('../device/DeviceScreen')).DeviceScreen),
  } satisfies Record<string, ScreenEntry>),
);
