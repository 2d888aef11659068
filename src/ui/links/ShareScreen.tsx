import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  attackLink,
  boardLink,
  characterLink,
  type Outgoing,
  reportLink,
  tableLink,
} from '../../exchange/links/send';
import { orRefusal, Refusal } from '../../game/refusal';
import { reportUnread } from '../app/notices';
import { store } from '../app/phone';
import type { ScreenProps } from '../app/route';
import { outbox, run } from '../app/run';
import { ShareTable } from '../live/ShareTable';
import { spareKeys } from './keys';
import { LinkView } from './LinkView';

const KINDS = new Map(
  Object.entries({
    board: { title: 'Share the board', holds: '', write: boardLink },
    report: {
      title: 'Send a report',
      holds:
        'For the referee: your combat numbers, your wounds and what you have done. Your notes, gear and money stay on this phone.',
      write: reportLink,
    },
    attack: {
      title: 'Send the attack',
      holds: 'It is resolved once, on the phone that keeps the target’s wounds.',
      write: undefined,
    },
    character: {
      title: 'Share a character',
      holds: 'The whole sheet, notes included, with its wounds and its table’s rules.',
      write: characterLink,
    },
    table: {
      title: 'Share the rules',
      holds: 'The table’s rules, options and charts.',
      write: tableLink,
    },
  }),
);

/** `#/share/<kind>/<id>`: an encounter's or a joined board's, a log entry's, a character's or a table's. */
export function ShareScreen({ route }: ScreenProps): VNode {
  const [kind = '', id = ''] = route.parts;
  const about = KINDS.get(kind);
  const [link, setLink] = useState<Outgoing | Refusal>();
  const make = (): void => {
    linkTo(kind, id).then(setLink, (error) => reportUnread(error, make));
  };
  useLayoutEffect(make, []);

  if (kind === 'board' && link) return <ShareTable id={id} board={link} />;
  const holds = `${about?.holds} Anyone who has the link can read it.`;
  return <LinkView title={about?.title ?? 'Share'} holds={holds} link={link} />;
}

async function linkTo(kind: string, id: string): Promise<Outgoing | Refusal> {
  const about = KINDS.get(kind);
  if (!about) return new Refusal('There is nothing to share at this address.');
  // A link must not show what a change that is still waiting would hide.
  await outbox.retry();
  if (outbox.failure) {
    return new Refusal('Store or discard the changes that are waiting, then share.');
  }
  await store.refresh();
  const entry = about.write ? undefined : await store.db.log.get(Number(id) || 0);
  const fightId = entry?.shot?.target ? (entry.encounterId ?? '') : id;
  const isSigned = kind === 'report' || store.snapshot.encounters.has(fightId);
  if (isSigned) await run({ type: 'share', id: fightId, keys: spareKeys() });
  const { snapshot } = store;
  return orRefusal(() => about.write?.(snapshot, id) ?? attackLink(snapshot, entry));
}
