import type { VNode } from 'preact';
import type { Dashboard } from '../../rules/common/dashboard';
import { result } from '../app/notices';
import { useSignal } from '../app/signal';
import { act, take } from '../parts/ActionButton';
import { Bar } from '../parts/Bar';
import { BodyChart } from '../parts/BodyChart';
import { Boxes } from '../parts/Boxes';

/** The body, with where the last hit struck it, beside the damage that it has taken. */
export function Vitals({ actorId, board }: { actorId: string; board: Dashboard }): VNode {
  const { body, tracks } = board;
  const latest = useSignal(result);
  const struck = latest?.fighterId === actorId ? (latest.struck ?? []) : [];
  return (
    <div class="vitals">
      <BodyChart body={{ ...body, hurt: [...(body.hurt ?? []), ...struck] }} />
      {tracks.map(({ track, mark }) =>
        track.kind === 'boxes' ? (
          <Boxes key={mark.id} track={track} onBox={(box) => act(actorId, mark.id, { box })} />
        ) : (
          <div key={mark.id} class="gauge">
            <b class="caps">{track.title}</b>
            <span>{track.note}</span>
            <Bar share={track.value / track.max} />
            <button type="button" onClick={() => take(actorId, mark)}>
              <span class="unseen">{mark.label}</span>
            </button>
          </div>
        ),
      )}
    </div>
  );
}
