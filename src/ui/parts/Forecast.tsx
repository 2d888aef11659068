import type { VNode } from 'preact';
import { percent } from '../../rules/core/numbers';
import type { Chance, Figure } from '../../rules/core/shapes';
import type { Working } from '../../rules/core/workings';
import { Workings } from './Workings';

interface Props {
  odds?: Chance[] | undefined;
  verdict?: Figure | undefined;
  workings?: Working[] | undefined;
  notes?: string[] | undefined;
}

/** What is known before the roll. */
export function Forecast({ odds, verdict, workings = [], notes = [] }: Props): VNode {
  return (
    <>
      {(odds || verdict) && (
        <div class="card">
          {odds && <Odds odds={odds} />}
          {verdict && (
            <p class={`row verdict ${verdict.warning ? 'warning' : ''}`}>
              {verdict.label}{' '}
              <b>
                {verdict.prefix} {verdict.text}
              </b>
            </p>
          )}
        </div>
      )}
      {notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      {workings.length > 0 && (
        <div class="card">
          <Workings workings={workings} />
        </div>
      )}
    </>
  );
}

export function Odds({ odds }: { odds: Chance[] }): VNode {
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
    </div>
  );
}

export function Bar({ share }: { share: number }): VNode {
  return (
    <span class="bar">
      <span style={{ width: `${Math.max(0, Math.min(1, share)) * 100}%` }} />
    </span>
  );
}
