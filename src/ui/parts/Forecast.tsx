import type { VNode } from 'preact';
import { percent } from '../../rules/core/numbers';
import type { Chance, Figure } from '../../rules/core/shapes';
import type { Working } from '../../rules/core/workings';
import { Bar } from './Bar';
import { Workings } from './Workings';

/** The odds, and the die that is needed. */
export function Outlook({
  odds = [],
  verdict,
}: {
  odds?: Chance[] | undefined;
  verdict?: Figure | undefined;
}): VNode | null {
  if (odds.length === 0 && !verdict) return null;
  return (
    <div class="odds">
      {odds.map(({ label, chance }) => (
        <div key={label}>
          <output aria-label={label} aria-live="off">
            {percent(chance)}
          </output>
          <span aria-hidden="true">{label}</span>
          <Bar share={chance} />
        </div>
      ))}
      {verdict && (
        <p class={`verdict ${verdict.warning ? 'warning' : ''}`}>
          <span class="note">{verdict.label}</span>{' '}
          <b>
            {verdict.prefix} {verdict.text}
          </b>
        </p>
      )}
    </div>
  );
}

/** The sums and notes that are known before the roll. */
export function Forecast({
  workings = [],
  notes,
}: {
  workings?: Working[] | undefined;
  notes?: string[] | undefined;
}): VNode {
  return (
    <>
      <Notes notes={notes} />
      {workings.length > 0 && (
        <div class="card">
          <Workings workings={workings} />
        </div>
      )}
    </>
  );
}

export function Notes({ notes = [] }: { notes?: string[] | undefined }): VNode {
  return (
    <>
      {notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </>
  );
}
