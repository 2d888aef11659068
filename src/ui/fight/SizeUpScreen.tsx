import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { nameOf } from '../../game/character';
import { groupName } from '../../game/referee/groups';
import { type Matchup, matchup, rangeField, sidesOf } from '../../game/referee/size-up';
import { openRefereed } from '../../game/scenes';
import type { Fighter } from '../../rules/contracts/fighter';
import type { Fight } from '../../rules/contracts/scene';
import type { Values } from '../../rules/core/form';
import { percent } from '../../rules/core/numbers';
import { useSnapshot } from '../app/phone';
import { goBack } from '../app/route';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Choices } from '../parts/Choices';
import { Fields } from '../parts/Fields';
import { Screen } from '../parts/Screen';
import { FightsScreen } from './FightsScreen';

/** One kind of NPC at a time, so that the work and the screen stay the size of the party. */
export function SizeUpScreen(): VNode {
  const snapshot = useSnapshot();
  const [values, setValues] = useState<Values>({});
  const [chosen, setChosen] = useState<string>();
  const refereed = useMemo(() => openRefereed(snapshot), [snapshot]);
  if (!refereed) return <FightsScreen />;

  const { encounter, fight } = refereed;
  const { party, npcs } = sidesOf(fight);
  const kinds = npcs.flatMap((copies) =>
    copies.slice(0, 1).map((npc) => ({ id: npc.id, label: groupName(copies), npc })),
  );
  const kind = kinds.find(({ id }) => id === chosen) ?? kinds[0];
  const range = rangeField(fight, values);
  const close = <Button onClick={() => goBack('fight')}>Close</Button>;
  return (
    <Screen title="Size it up" subtitle={nameOf(encounter)} corner={close}>
      {!kind || party.length === 0 ? (
        <p class="card">Add the party and some NPCs, and this shows how they match.</p>
      ) : (
        <>
          <div class="card">
            <Choices label="Against" choices={kinds} value={kind.id} titled onChange={setChosen} />
            {range && <Fields fields={[range]} values={values} onChange={setValues} />}
          </div>
          <Card title="The party attacks" note={kind.label}>
            <Odds fight={fight} values={values} rows={party.map((one) => [one, one, kind.npc])} />
          </Card>
          <Card title="The party is attacked" note={`by ${kind.npc.name}`}>
            <Odds fight={fight} values={values} rows={party.map((one) => [one, kind.npc, one])} />
          </Card>
          <p class="note">
            Exact, for one attack with each fighter’s first weapon, with no cover and no Luck.
          </p>
        </>
      )}
    </Screen>
  );
}

interface OddsProps {
  fight: Fight;
  values: Values;
  rows: [player: Fighter, attacker: Fighter, target: Fighter][];
}

function Odds({ fight, values, rows }: OddsProps): VNode {
  const draw = ({ id, name }: Fighter, { weapon, odds, problem }: Matchup): VNode => (
    <li key={id}>
      <span class="item">
        <b class="name">{name}</b> <span class="note">{problem ?? weapon}</span>
      </span>
      {odds.map(({ label, chance }) => (
        <span key={label} class="chance">
          <b class="display">{percent(chance)}</b> <span class="note">{label}</span>
        </span>
      ))}
    </li>
  );
  return (
    <ul class="list matchups">
      {rows.map(([player, attacker, target]) =>
        draw(player, matchup(fight, attacker, target, values)),
      )}
    </ul>
  );
}
