import type { VNode } from 'preact';
import type { Tally } from '../../game/links/tally';
import { go } from '../app/route';
import { run } from '../app/run';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { DifferenceList } from './DifferenceList';

/** How the referee's tally stands beside the player's own sheet. */
export function TallyCard({ boardId, tally }: { boardId: string; tally: Tally }): VNode {
  const { scene, seat, differences, isContested } = tally;
  if (differences.length === 0) {
    const news =
      seat?.id === scene.actor.id
        ? `The referee’s tally of ${scene.actor.name} agrees with your sheet.`
        : `Send a report to give the referee ${scene.actor.name}’s numbers, or just call them out.`;
    return <p class="note">{news}</p>;
  }
  const keep = (): void => {
    run({ type: 'keepOwnWounds', boardId }, () => go(`share/report/${boardId}`));
  };
  return (
    <Card title="The referee’s tally differs" note="yours → theirs">
      <DifferenceList differences={differences} />
      <p class="note">
        {isContested
          ? 'It rests on a later report than this phone sent: this one was restored, or the character is on two phones. Which is right?'
          : 'Your sheet is what counts, and a report puts the tally right.'}
      </p>
      <div class="buttons">
        <Button onClick={keep}>Keep mine</Button>
        <Button onClick={() => run({ type: 'takeTally', boardId })}>Take theirs</Button>
      </div>
    </Card>
  );
}
