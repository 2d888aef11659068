// How this phone's live tables stand, for the screens of every tab.
import type { Knock } from '../../exchange/posts';
import type { LineState, Present } from '../../live/line';
import { Signal } from '../app/signal';

export interface Status extends LineState {
  present: Present;
  knocks: Knock[];
}

export const UNCONNECTED: Status = {
  isLive: false,
  present: { referee: false, players: [], watchers: 0 },
  knocks: [],
};

/** By board. */
export const statuses = new Signal<Record<string, Status>>({});
