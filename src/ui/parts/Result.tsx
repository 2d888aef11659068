import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LogEntry } from '../../game/log';
import type { Impact } from '../../rules/common/impact';
import { result } from '../app/notices';
import { actionPath, go } from '../app/route';
import { useSignal } from '../app/signal';
import { Button, SignButton } from './Button';
import { Workings } from './Workings';

/** Longer lists, such as a roll for twenty NPCs, wait behind "Why". */
const DETAILS_SHOWN = 6;

const STAMPS: Record<NonNullable<Impact['look']>, string | undefined> = {
  called: undefined,
  miss: 'Miss',
  fumble: 'Fumble',
  stopped: 'No harm',
  damaged: 'Damaged',
  overpowered: 'Overpowered',
  wound: 'Wound',
  out: 'Down',
  dead: 'Dead',
  helped: 'Treated',
  noHelp: 'Failed',
};

/** The last roll, above a screen's main actions. The fighter it is `about` goes unnamed. */
export function LatestResult({ about }: { about?: string }): VNode | null {
  const entry = useSignal(result);
  if (!entry) return null;
  const { sequel, fighterId } = entry;
  return (
    <section key={entry.seq} class={`result ${entry.look ?? ''}`} aria-label="Result">
      <EntryView
        stamp={entry.look && STAMPS[entry.look]}
        entry={entry.fighterId === about ? { ...entry, who: undefined } : entry}
      >
        {sequel && fighterId && (
          <Button
            look="chip"
            onClick={() => go(actionPath(fighterId, sequel.actionId, sequel.values))}
          >
            {sequel.label}
          </Button>
        )}
      </EntryView>
      <SignButton sign="×" name="Dismiss" onClick={() => result.set(undefined)} />
    </section>
  );
}

/** Children are further chips. */
export function EntryView({
  entry,
  stamp,
  children,
}: {
  entry: LogEntry;
  /** What it amounts to, in a word. */
  stamp?: string | undefined;
  children?: ComponentChildren;
}): VNode {
  const [showsWhy, setShowsWhy] = useState(false);
  const { details = [], workings = [] } = entry;
  const isLong = details.length > DETAILS_SHOWN;
  return (
    <div class="entry">
      <p>
        {stamp && <span class="stamp" data-word={stamp} aria-hidden="true" />}
        {entry.who && <span class="note">{entry.who} </span>}
        <b>{entry.name}</b>
      </p>
      {details.length > 0 && (showsWhy || !isLong) && (
        <ul class="strip">
          {details.map((detail, index) => (
            <li key={index}>{detail}</li>
          ))}
        </ul>
      )}
      <div class="chips">
        {(workings.length > 0 || isLong) && (
          <Button look="chip" expanded={showsWhy} onClick={() => setShowsWhy(!showsWhy)}>
            Why
          </Button>
        )}
        {entry.shot && !entry.undone && (
          <Button look="chip" onClick={() => go(`share/attack/${entry.seq}`)}>
            Send
          </Button>
        )}
        {children}
      </div>
      {showsWhy && <Workings workings={workings} />}
    </div>
  );
}
