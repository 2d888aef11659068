import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { figure } from '../../../rules/core/shapes';
import {
  buying,
  opCost,
  problemInBuying,
  type TrackId,
  topOf,
} from '../../../rules/fuzion/damage/quick/categories';
import {
  CATEGORIES,
  type Category,
  type FuzionSheet,
  LIMITS,
} from '../../../rules/fuzion/sheet/sheet';
import { SignButton } from '../../parts/Button';
import { Card } from '../../parts/Card';
import { Choices } from '../../parts/Choices';
import { Figures } from '../../parts/Figures';
import type { SheetFormProps } from '../sheet-form';

const TRACKS = [
  { id: 'hdc', label: 'HDC', note: 'lethal damage' },
  { id: 'sdc', label: 'SDC', note: 'stun damage' },
] as const;

export function CategoriesCard({ sheet, edit }: SheetFormProps<FuzionSheet>): VNode {
  const [track, setTrack] = useState<TrackId>('hdc');
  const [refusal, setRefusal] = useState<string>();
  // A lower BODY can put a table out of order that was in order when it was bought.
  const standing = problemInBuying(sheet, track);
  const buy = (categories: readonly Category[], levels: number): void => {
    const problem = problemInBuying(buying(sheet, track, categories, levels), track);
    const isRefused = problem !== undefined && standing === undefined;
    setRefusal(isRefused ? `Not changed. ${problem}` : undefined);
    if (isRefused) return;
    edit(`the ${track.toUpperCase()} categories`, (stored) =>
      buying(stored, track, categories, levels),
    );
  };
  const row = (name: string, categories: readonly Category[], price: string): VNode => {
    const bought = categories.map((category) => sheet.boughtUp[track][category]);
    const least = Math.min(...bought);
    return (
      <li key={name}>
        <span class="item">
          <b>{name}</b>
          <span class="note">
            +{least} · {price} each
          </span>
        </span>
        <SignButton
          sign="−"
          repeats
          name={`Lower ${name}`}
          disabled={least === 0}
          onClick={() => buy(categories, -1)}
        />
        <SignButton
          sign="+"
          repeats
          name={`Raise ${name}`}
          disabled={bought.includes(LIMITS.level.max)}
          onClick={() => buy(categories, 1)}
        />
      </li>
    );
  };
  const problem = refusal ?? standing;
  return (
    <Card title="Damage categories" note={`${opCost(sheet)} OP spent`}>
      <Choices
        label="Track"
        choices={TRACKS}
        value={track}
        onChange={(id) => {
          setTrack(id);
          setRefusal(undefined);
        }}
      />
      <Figures
        figures={CATEGORIES.map((category) => figure(topOf(sheet, track, category), category))}
      />
      {problem && (
        <p class="fault" role="alert">
          {problem}
        </p>
      )}
      <details>
        <summary class="note">Buy up with Option Points</summary>
        <ul class="list">
          {row('All five', CATEGORIES, '10 OP')}
          {CATEGORIES.map((category) => row(category, [category], '2 OP'))}
        </ul>
      </details>
    </Card>
  );
}
