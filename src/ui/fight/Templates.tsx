import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { nameOf } from '../../game/character';
import { NPC_CONDITION } from '../../game/roster';
import type { Fighter, Sheet } from '../../rules/contracts/fighter';
import type { Starter } from '../../rules/contracts/guide';
import type { Fight } from '../../rules/contracts/scene';
import { listed } from '../../rules/core/shapes';
import { Button } from '../parts/Button';
import { ConfirmButton } from '../parts/ConfirmButton';
import { folded } from '../parts/folded';
import { TextField } from '../parts/TextField';
import { kitOf } from './glance';

const PAGE = 12;

interface Props {
  fight: Fight;
  templates: Starter[];
  count: number;
  onAdd: (template: Starter) => void;
}

export function Templates({ fight, templates, count, onAdd }: Props): VNode {
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(PAGE);
  const words = folded(search).split(/\s+/);
  const answers = (template: Starter): boolean => {
    const text = folded(
      `${nameOf(template)} ${template.sheet.role} ${numbersOf(fight, template).join(' ')}`,
    );
    return words.every((word) => text.includes(word));
  };
  const found = search === '' ? templates : templates.filter(answers);
  return (
    <section class="card templates">
      <TextField label="Search templates" value={search} example="rifle" onChange={setSearch} />
      {found.length === 0 && (
        <p class="note" role="status">
          No template has all of that in its name, role or numbers.
        </p>
      )}
      <ul class="list">
        {found.slice(0, shown).map((template, index) => (
          <li key={index}>
            <ConfirmButton look="chip" onClick={() => onAdd(template)}>
              <span class="name">
                + {nameOf(template)}
                {count > 1 && ` × ${count}`}
              </span>
            </ConfirmButton>
            <p class="item note">
              {numbersOf(fight, template).map((line) => (
                <span key={line}>{line}</span>
              ))}
            </p>
          </li>
        ))}
      </ul>
      {found.length > shown && <Button onClick={() => setShown(shown + PAGE)}>Show more</Button>}
    </section>
  );
}

/** Its kit as the table's rules count it, and its stats. */
function numbersOf({ table, damage, order }: Fight, { name, sheet }: Starter): string[] {
  const actor: Fighter = { id: '', name, kind: 'npc', sheet, condition: NPC_CONDITION, place: {} };
  const weapons = damage.weapons({ table, damage, order, actor, fighters: [actor] });
  const stats = Object.entries(mainStats(sheet)).map(([stat, value]) => `${stat}\u00a0${value}`);
  return [listed(...kitOf({ weapons, body: damage.body(actor, table) })), listed(...stats)];
}

function mainStats(sheet: Sheet): Record<string, number> {
  const { REF, BODY } = sheet.stats;
  if (sheet.family === 'cyberpunk') return { REF, BODY, COOL: sheet.stats.COOL };
  const { Combat, Physical } = sheet.instantStats;
  return sheet.edition === 'instant' ? { Combat, Physical } : { REF, DEX: sheet.stats.DEX, BODY };
}
