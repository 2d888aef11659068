import type { VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { framesOf } from '../../exchange/links/frames';
import { type Link, urlOf } from '../../exchange/links/link';
import {
  attackLink,
  boardLink,
  characterLink,
  type Outgoing,
  reportLink,
  tableLink,
} from '../../exchange/links/send';
import { orRefusal, Refusal } from '../../game/refusal';
import { refuse, reportUnread } from '../app/notices';
import { store } from '../app/phone';
import { appAddress, goBack, type ScreenProps } from '../app/route';
import { outbox, run } from '../app/run';
import { useWakeLock } from '../device/useWakeLock';
import { Button } from '../parts/Button';
import { Screen } from '../parts/Screen';
import { CopyButton } from './CopyButton';
import { QrCodes } from './QrCodes';
import './links.css';

/** Discord's limit on a message, the lowest among common chat apps. */
const CHAT_LIMIT = 2000;

const KINDS: { kind: Link['kind']; title: string; holds: string }[] = [
  {
    kind: 'board',
    title: 'Share the board',
    holds:
      'Players see the turn, their own order and wounds, and which NPCs are still up. NPCs’ numbers and hidden NPCs stay with the referee. It is a snapshot: share again for news.',
  },
  {
    kind: 'report',
    title: 'Send a report',
    holds:
      'For the referee: your combat numbers, wounds, initiative and move. Your notes, gear and money stay on this phone.',
  },
  {
    kind: 'attack',
    title: 'Send the attack',
    holds:
      'Say it or send it, never both. It is resolved once, on the phone that keeps the target’s wounds.',
  },
  {
    kind: 'character',
    title: 'Share a character',
    holds: 'The whole sheet, notes included, with its wounds and its table’s rules.',
  },
  { kind: 'table', title: 'Share the rules', holds: 'The table’s rules, options and charts.' },
];

/** `#/share/<kind>/<id>`: any link, as a QR code and as text. */
export function ShareScreen({ route }: ScreenProps): VNode {
  const [name, id = ''] = route.parts;
  const about = KINDS.find(({ kind }) => kind === name);
  const [made, setMade] = useState<Outgoing | Refusal>();
  const make = async (): Promise<void> => {
    const link = await linkTo(about?.kind, id);
    const sending = link instanceof Refusal ? undefined : link.sending;
    if (sending) run(sending, () => setMade(link));
    else setMade(link);
  };
  const tryToMake = (): void => {
    make().catch((error) => reportUnread(error, tryToMake));
  };
  useLayoutEffect(tryToMake, []);
  useWakeLock(true);

  const outgoing = made instanceof Refusal ? undefined : made;
  return (
    <Screen
      title={about?.title ?? 'Share'}
      subtitle={outgoing?.words}
      corner={<Button onClick={() => goBack('fight')}>Close</Button>}
      dock={outgoing && <SendButtons {...outgoing} />}
    >
      {made instanceof Refusal && (
        <p class="alert" role="alert">
          {made.message}
        </p>
      )}
      {outgoing && (
        <>
          <QrCodes frames={framesOf(appAddress(), outgoing.payload)} />
          <LinkField url={urlOf(appAddress(), outgoing.payload)} />
          <p class="note">{about?.holds} Anyone who has the link can read it.</p>
        </>
      )}
    </Screen>
  );
}

const WRITERS = {
  board: boardLink,
  report: reportLink,
  character: characterLink,
  table: tableLink,
};

/** `id` is an encounter's or a joined board's, a log entry's, a character's or a table's. */
async function linkTo(kind: Link['kind'] | undefined, id: string): Promise<Outgoing | Refusal> {
  if (!kind) return new Refusal('There is nothing to share at this address.');
  // A link must not show what a change that is still waiting would hide.
  await outbox.retry();
  if (outbox.failure)
    return new Refusal('Store or discard the changes that are waiting, then share.');
  await store.refresh();
  if (kind !== 'attack') return orRefusal(() => WRITERS[kind](store.snapshot, id));
  const entry = await store.db.log.get(Number(id) || 0);
  return orRefusal(() => attackLink(store.snapshot, entry));
}

function LinkField({ url }: { url: string }): VNode {
  const id = useId();
  return (
    <div class="card text">
      <label for={id}>Link</label>
      <input id={id} readOnly value={url} onFocus={({ currentTarget }) => currentTarget.select()} />
      {url.length > CHAT_LIMIT && (
        <p class="note">
          At {url.length} characters, some chat apps will cut it off. Scanning is safer.
        </p>
      )}
    </div>
  );
}

function SendButtons({ words, payload }: Outgoing): VNode {
  const text = `${words}\n${urlOf(appAddress(), payload)}`;
  const hasShareSheet = 'share' in navigator;
  const share = (): void => {
    navigator.share({ text }).catch((error: DOMException) => {
      if (error.name !== 'AbortError') refuse('The share sheet would not open. Use Copy instead.');
    });
  };
  return (
    <div class="buttons main">
      <CopyButton label="Copy" text={text} look={hasShareSheet ? undefined : 'primary'} />
      {hasShareSheet && (
        <Button look="primary" onClick={share}>
          Send…
        </Button>
      )}
    </div>
  );
}
