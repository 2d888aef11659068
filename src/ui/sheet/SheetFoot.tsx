import type { VNode } from 'preact';
import { moneyWords } from '../../rules/common/belongings';
import type { Fighter } from '../../rules/contracts/fighter';
import { go } from '../app/route';
import { Button } from '../parts/Button';
import './belongings.css';

/** What there is to spend, and the way to Downtime. A guest's money stays on their own phone. */
export function SheetFoot({ fighter }: { fighter: Fighter }): VNode {
  const { id, kind, sheet } = fighter;
  const money = moneyWords(sheet.money);
  const purse =
    sheet.family === 'cyberpunk'
      ? [`${money} eb`, `${sheet.improvementPoints} IP`]
      : [`Money ${money}`];
  return (
    <div class="sheet-foot">
      {kind !== 'guest' && (
        <p class="display">
          {purse.map((amount) => (
            <span key={amount}>{amount} </span>
          ))}
        </p>
      )}
      <Button onClick={() => go(`downtime/${id}`)}>Downtime</Button>
    </div>
  );
}
