import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '../../../game/character';
import { seatOf } from '../../../game/encounter';
import type { Report, ReportChoices } from '../../../game/links/report';
import { reportDifferences } from '../../../game/links/report-differences';
import { previewReport, type ReportPreview as View } from '../../../game/links/reports';
import { Refusal } from '../../../game/refusal';
import { Button } from '../../parts/Button';
import { Choices } from '../../parts/Choices';
import { Switch } from '../../parts/Switch';
import { accept, Changes, Declined, Preview, usePreview } from './Preview';

/** No id has a space in it. */
const NEW_SEAT = { id: 'a new seat', label: 'A new seat' };

const TAKEN = 'This report has already been taken in. Nothing was changed.';
const OLD =
  'This link is old: you already have a later report. Nothing was changed. If they have only just made it, share the board with them and have them report again.';

export function ReportPreview({ report }: { report: Report }): VNode {
  const view = usePreview((snapshot) => previewReport(snapshot, report));
  const title = `${nameOf(report)}’s report`;
  if (view instanceof Refusal) return <Declined title={title} message={view.message} />;
  if (view.standing === 'same') return <Declined title={title} message={TAKEN} />;
  if (view.standing === 'older') {
    // Even an old report says which board its player has, and the next board must reach them.
    const share = (): void =>
      accept({ type: 'goAbove', seen: report.board }, `share/board/${report.board.id}`);
    return (
      <Declined title={title} message={OLD}>
        <Button onClick={share}>Share the board</Button>
      </Declined>
    );
  }
  return <Taking title={title} report={report} view={view} />;
}

function Taking({ title, report, view }: { title: string; report: Report; view: View }): VNode {
  const { encounter, fight, held, standIns } = view;
  const [choices, setChoices] = useState(view.suggested);
  const choose = (change: Partial<ReportChoices>): void => setChoices({ ...choices, ...change });
  const standIn = standIns.find(({ id }) => id === choices.standInId);
  const isSeated = seatOf(encounter, report.id) !== undefined;
  return (
    <Preview
      title={title}
      subtitle={`${nameOf(encounter)} · turn ${report.board.turn}`}
      buttons={
        <Button
          look="primary"
          onClick={() => accept({ type: 'takeReport', report, choices }, 'fight')}
        >
          Take the report
        </Button>
      }
    >
      {report.left && (
        <p class="card">{nameOf(report)} has left the fight, and gives up their seat.</p>
      )}
      {!report.left && !isSeated && (
        <div class="card">
          <Choices
            label={`${nameOf(report)} takes`}
            titled
            choices={[
              NEW_SEAT,
              ...standIns.map(({ id, name }) => ({ id, label: `${name}’s seat` })),
            ]}
            value={standIn?.id ?? NEW_SEAT.id}
            onChange={(standInId) => choose({ standInId })}
          />
          {standIn && (
            <p class="note">
              Your own copy of {standIn.name} stays on this phone, out of the fight and the party.
            </p>
          )}
        </div>
      )}
      {held?.kind === 'player' && (
        <div class="card">
          <p>
            <b>{held.name} is also one of this phone’s own characters.</b> The report would replace
            its wounds, Luck and rounds.
          </p>
          <Switch
            label="It is played on their phone now: take their numbers too"
            on={choices.handsOver}
            onChange={(handsOver) => choose({ handsOver })}
          />
        </div>
      )}
      <Changes
        title="Your tally would change"
        differences={reportDifferences(encounter, fight, { held, standIn }, report, choices)}
      />
      {!report.left && encounter.stage !== 'ended' && (
        <div class="card">
          <Switch
            label="Take their initiative"
            on={choices.takesPlace}
            onChange={(takesPlace) => choose({ takesPlace })}
          />
          {report.token && (
            <Switch
              label="Take their move"
              on={choices.takesMove}
              onChange={(takesMove) => choose({ takesMove })}
            />
          )}
          {report.board.turn !== encounter.clock.turn && (
            <p class="note">
              Their board is of turn {report.board.turn}, and this is turn {encounter.clock.turn}.
            </p>
          )}
        </div>
      )}
      {view.hasLaterBoard && (
        <p class="note">
          They have a board that this phone did not make. Your next one will replace it.
        </p>
      )}
    </Preview>
  );
}
