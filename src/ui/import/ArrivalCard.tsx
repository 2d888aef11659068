import type { ComponentChildren, VNode } from 'preact';
import { type Arrival, type SomeStats, statsAsked } from '../../exchange/import/arrival';
import type { FromFile } from '../../exchange/import/batch';
import { discardedFrom } from '../../exchange/import/replacing';
import { type Character, nameOf } from '../../game/character';
import { itemWords } from '../../rules/common/belongings';
import { bonusWords } from '../../rules/common/effects';
import type { Sheet } from '../../rules/contracts/fighter';
import { counted, signed } from '../../rules/core/numbers';
import { listed } from '../../rules/core/shapes';
import { type Cyberware, LIMITS } from '../../rules/cyberpunk/sheet/sheet';
import type { Weapon as FuzionWeapon } from '../../rules/fuzion/sheet/sheet';
import { armourSummary, weaponSummary } from '../armoury/summary';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { Choices } from '../parts/Choices';
import { NumberField } from '../parts/NumberField';
import { Lines, RemarkLines } from './Lines';

/** What the player has settled in the preview. */
export interface Decision {
  stats: SomeStats;
  replace: boolean;
}

interface Props {
  arrival: FromFile<Arrival>;
  /** Undefined while a stat is missing. */
  sheet: Sheet | undefined;
  namesake: Character | undefined;
  decision: Decision;
  /** One of many starts folded. */
  isAlone: boolean;
  onDecision: (decision: Decision) => void;
  children?: ComponentChildren;
}

const AGAIN = [
  { id: 'both', label: 'Keep both' },
  { id: 'replace', label: 'Replace' },
];

/** What an ordinary person has in a stat. */
const ORDINARY = { cyberpunk: 5, fuzion: 3 };

export function ArrivalCard(props: Props): VNode {
  const { arrival, namesake, decision, isAlone, onDecision } = props;
  const { sheet, stats, remarks } = arrival;
  const asked = statsAsked(sheet);
  const blanks = asked.filter((stat) => stats[stat] === undefined);
  const isFilled = blanks.every((stat) => stat in decision.stats);
  const ordinary = ORDINARY[sheet.family];
  const fillBlanks = (): void => {
    const filled = Object.fromEntries(blanks.map((stat) => [stat, ordinary]));
    onDecision({ ...decision, stats: { ...filled, ...decision.stats } });
  };
  const counts = listed(
    counted(sheet.skills.length, 'skill'),
    counted(sheet.weapons.length, 'weapon'),
    `${sheet.armour.length} armour`,
    remarks.needed.length > 0 && `${remarks.needed.length} to settle`,
    remarks.leftOut.length > 0 && 'not all was read',
  );
  return (
    <Card
      title={nameOf(arrival)}
      note={listed(sheet.role, arrival.source, !isAlone && arrival.fileName)}
    >
      <p>
        {listed(
          ...asked.map((stat) => stats[stat] !== undefined && `${stat}\u00a0${stats[stat]}`),
          ...figuresOf(sheet),
        )}
      </p>
      {blanks.length > 0 && (
        <>
          <p class={isFilled ? 'note' : 'fault'}>
            These stats are not given.{' '}
            {isFilled ? 'They are as entered here.' : 'Enter them to add this character.'}
          </p>
          <div class="grid">
            {blanks.map((stat) => (
              <NumberField
                key={stat}
                label={stat}
                value={decision.stats[stat]}
                {...LIMITS.stat}
                stacked
                onChange={(value) =>
                  onDecision({ ...decision, stats: { ...decision.stats, [stat]: value } })
                }
                onClear={() => {
                  const { [stat]: _cleared, ...others } = decision.stats;
                  onDecision({ ...decision, stats: others });
                }}
              />
            ))}
          </div>
          <Button disabled={isFilled} onClick={fillBlanks}>
            Set the blanks to {ordinary}
          </Button>
        </>
      )}
      {namesake && (
        <Choices
          label={`${nameOf(namesake)} is already on this phone`}
          titled
          choices={AGAIN}
          value={decision.replace ? 'replace' : 'both'}
          onChange={(id) => onDecision({ ...decision, replace: id === 'replace' })}
        />
      )}
      {decision.replace &&
        namesake?.sheet.family === 'cyberpunk' &&
        props.sheet?.family === 'cyberpunk' && (
          <Discarded lines={discardedFrom(namesake.sheet, props.sheet)} />
        )}
      {props.children}
      <details open={isAlone}>
        <summary class="note">{counts}</summary>
        <div class="stack">
          <RemarkLines remarks={remarks} />
          <WhatWasRead sheet={sheet} />
        </div>
      </details>
    </Card>
  );
}

function figuresOf(sheet: Arrival['sheet']): string[] {
  const figures =
    sheet.family === 'fuzion'
      ? { 'Combat Reflexes': sheet.combatReflexes }
      : {
          'Combat Sense': sheet.combatSense,
          Reputation: sheet.reputation,
          IP: sheet.improvementPoints,
        };
  return Object.entries({ ...figures, Money: sheet.money }).flatMap(([name, value]) =>
    value > 0 ? `${name}\u00a0${value}` : [],
  );
}

function kitOf(sheet: Arrival['sheet']): Record<string, string[]> {
  if (sheet.family === 'fuzion') {
    return {
      Weapons: sheet.weapons.map(fuzionWeaponSummary),
      Armour: sheet.armour.map(({ name, kd, covers }) => `${name}: KD ${kd} ${covers.join(', ')}`),
    };
  }
  return {
    Weapons: sheet.weapons.map((one) => `${one.name}: ${weaponSummary(one)}`),
    Armour: sheet.armour.map((one) => `${one.name}: ${armourSummary(one)}`),
    Cyberware: (sheet.cyberware ?? []).map(cyberwareSummary),
  };
}

function fuzionWeaponSummary(weapon: FuzionWeapon): string {
  const { name, kind, dc, harm, accuracy, range, magazine } = weapon;
  const facts = listed(
    `DC ${dc}`,
    harm === 'stun' && 'stun',
    accuracy !== 0 && `WA ${signed(accuracy)}`,
    kind !== 'melee' && `${range} m`,
    magazine > 0 && counted(magazine, 'round'),
  );
  return `${name}: ${facts}`;
}

function Discarded({ lines }: { lines: string[] }): VNode {
  return (
    <>
      <div class="warning">
        <Lines title="Replace discards, from this phone’s sheet" lines={lines} isWhole />
      </div>
      <p class="note">
        {lines.length === 0 && 'The file has all that is on this phone’s sheet. '}
        Wounds and Luck stay. Rounds left and damage to armour become the file’s.
      </p>
    </>
  );
}

function cyberwareSummary({ name, bonuses, chip, limb, humanity, active }: Cyberware): string {
  const facts = listed(
    bonusWords(bonuses),
    chip !== undefined && `level ${chip.level}`,
    limb !== undefined && `SDP ${limb.destroyed}`,
    humanity !== 0 && `${humanity} Humanity`,
    !active && 'off',
  );
  return facts ? `${name}: ${facts}` : name;
}

function WhatWasRead({ sheet }: Pick<Arrival, 'sheet'>): VNode {
  const boosts = sheet.boosts.map(
    ({ name, bonuses, active }) => `${name}: ${bonusWords(bonuses)}, ${active ? 'on' : 'off'}`,
  );
  const skills = sheet.skills.map(({ name, level }) => `${name} ${level}`).join(', ');
  return (
    <>
      {Object.entries(kitOf(sheet)).map(([title, lines]) => (
        <Lines key={title} title={title} lines={lines} />
      ))}
      <Lines title="Boosts" lines={boosts} />
      <Lines title="Skills" lines={skills ? [skills] : []} />
      <Lines title="Gear" lines={sheet.gear.map(itemWords)} />
      <p class="note">The rest goes into the notes, with anything still to settle.</p>
    </>
  );
}
