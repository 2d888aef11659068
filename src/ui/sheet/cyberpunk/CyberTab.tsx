import type { VNode } from 'preact';
import { numeral } from '../../../rules/core/numbers';
import { figure } from '../../../rules/core/shapes';
import {
  type Implant,
  implantsOf,
  PLAIN_CYBERWARE,
  withImplant,
  withImplants,
} from '../../../rules/cyberpunk/cyberware/install';
import { empathyLost, fullHumanity, humanity } from '../../../rules/cyberpunk/cyberware/items';
import { CYBERWARE } from '../../../rules/cyberpunk/cyberware/starters';
import { type CyberpunkSheet, STATS } from '../../../rules/cyberpunk/sheet/sheet';
import { Bar } from '../../parts/Bar';
import { Figures } from '../../parts/Figures';
import { BoostList } from '../BoostList';
import { RowList } from '../RowList';
import { StarterChips } from '../StarterChips';
import { editOf, type SheetFormProps } from '../sheet-form';
import { ImplantEditor } from './ImplantEditor';
import { implantWords } from './implant-words';

export function CyberTab(props: SheetFormProps<CyberpunkSheet>): VNode {
  const { scene, sheet, edit } = props;
  const implants = implantsOf(sheet);
  const targets = { stats: STATS, skills: sheet.skills };
  return (
    <>
      <Humanity sheet={sheet} />
      <RowList<Implant>
        title="Cyberware"
        note={implants.length > 0 ? 'with the Humanity that each cost' : ''}
        noun="cyberware"
        rows={implants}
        edit={(field, change) => edit(field, (old) => withImplants(old, change(implantsOf(old))))}
        blank={PLAIN_CYBERWARE}
        summary={(implant) => implantWords({ ...scene.actor, sheet }, implant)}
        beside={(implant) => <span class="note">{numeral(0 - implant.humanity)}</span>}
        editor={(implant, set) => (
          <ImplantEditor {...props} implant={implant} set={set} targets={targets} />
        )}
      >
        <StarterChips<Implant>
          label="Ready-made cyberware"
          starters={Object.values(CYBERWARE)}
          rows={implants}
          onPick={(implant) => edit(`${implant.name}: added`, (old) => withImplant(old, implant))}
        />
      </RowList>
      <BoostList boosts={sheet.boosts} targets={targets} edit={editOf(edit, 'boosts')} />
    </>
  );
}

function Humanity({ sheet }: { sheet: CyberpunkSheet }): VNode {
  const left = humanity(sheet);
  const full = fullHumanity(sheet);
  const isGone = sheet.stats.EMP + empathyLost(sheet).value <= 0;
  const shown = { ...figure(left), text: `${numeral(left.value)} of ${full}`, warning: isGone };
  return (
    <div class="card humanity">
      <Figures figures={[shown]} />
      <Bar share={left.value / full} />
      {isGone && <p class="fault">No EMP is left: this is cyberpsychosis.</p>}
    </div>
  );
}
