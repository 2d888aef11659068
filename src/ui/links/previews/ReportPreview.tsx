import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '../../../game/character';
import { Refusal } from '../../../game/refusal';
import {
  previewReport,
  reportDifferences,
  type Signed,
  standInFor,
} from '../../../game/sharing/take-report';
import { useSnapshot } from '../../app/phone';
import { Button } from '../../parts/Button';
import { Choices } from '../../parts/Choices';
import { spareKeys } from '../keys';
import { accept, Changes, Declined, Preview, usePreview } from './Preview';

/** No id has a space in it. */
const NEW_SEAT = { id: 'a new seat', label: 'A new seat' };

/** A player's first report, or one that is in doubt. */
export function ReportPreview({ signed }: { signed: Signed }): VNode {
  const { report } = signed;
  const view = usePreview((snapshot) => previewReport(snapshot, signed));
  const snapshot = useSnapshot();
  const [seatId, setSeatId] = useState<string>();
  const title = `${nameOf(report)}’s report`;
  if (view instanceof Refusal) return <Declined title={title} message={view.message} />;

  const { encounter, fight, doubt, held, standIns } = view;
  const standIn = seatId
    ? standIns.find(({ id }) => id === seatId)
    : standInFor(snapshot, standIns, report);
  const take = (): void => {
    accept({ type: 'admit', ...signed, standInId: standIn?.id, keys: spareKeys() }, 'fight');
  };
  const deeds = report.deeds.flatMap(({ doing }) => doing?.said ?? []);
  return (
    <Preview
      title={title}
      subtitle={nameOf(encounter)}
      buttons={
        <Button look="primary" onClick={take}>
          Take the report
        </Button>
      }
    >
      {doubt && (
        <p class="card">
          <b>{doubt}</b> Taking the report makes the phone that sent it the one that plays them.
        </p>
      )}
      {report.hasLeft && (
        <p class="card">{nameOf(report)} has left the fight, and gives up their seat.</p>
      )}
      {standIns.length > 0 && (
        <div class="card">
          <Choices
            label={`${nameOf(report)} takes`}
            titled
            choices={[
              NEW_SEAT,
              ...standIns.map(({ id, name }) => ({ id, label: `${name}’s seat` })),
            ]}
            value={standIn?.id ?? NEW_SEAT.id}
            onChange={setSeatId}
          />
          {standIn && (
            <p class="note">
              Your own copy of {standIn.name} stays on this phone, out of the fight and the party.
            </p>
          )}
        </div>
      )}
      <Changes
        title="Your tally would change"
        differences={reportDifferences(fight, standIn ?? held, report)}
      />
      {deeds.length > 0 && <p class="card">Since their last report: {deeds.join('. ')}.</p>}
      {signed.key && <p class="note">Their later reports are taken without asking.</p>}
    </Preview>
  );
}
