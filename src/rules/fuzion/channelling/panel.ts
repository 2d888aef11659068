import type { Action, Plan } from '../../contracts/action';
import type { Panel } from '../../contracts/scene';
import type { Form } from '../../core/form';
import { figure } from '../../core/shapes';
import type { FuzionScene } from '../scene';
import { type Channelling, FLOWS, LIMITS } from '../sheet/sheet';
import { drawPower, heldBy, holding, releasePower } from './held';
import { workMagic } from './magic';
import { draw, FLOW_NAMES, poolOf, power, sanity, TRAIT_NAMES, TRAITS } from './power';

export function channellingPanels(scene: FuzionScene): Panel[] {
  const { actor, table } = scene;
  const { sheet } = actor;
  if (!sheet.channelling.on) return [];
  const flows = FLOWS.map((flow) => {
    const pool = poolOf(sheet, flow, table);
    return {
      label: FLOW_NAMES[flow],
      text: `${draw(sheet, flow).value}/${pool.value}`,
      working: pool,
    };
  });
  const held = { label: 'Power held', text: `${heldBy(actor, table)}` };
  return [
    {
      title: 'Channelling',
      headline: held,
      figures: [
        held,
        figure(power(sheet)),
        figure(sanity(sheet)),
        { label: 'Magical Defence', text: `${sheet.channelling.magicalDefence}` },
      ],
      lines: traitLines(sheet.channelling),
      actions: [loseSanity(scene)],
    },
    {
      title: 'The Power',
      isAtHand: true,
      actions: [drawPower(scene), workMagic(scene), releasePower(scene)],
    },
    { title: 'Flows', note: 'Draw / Pool', figures: flows },
  ];
}

function traitLines({ traits }: Channelling): string[] {
  return TRAITS.filter((trait) => traits[trait] !== undefined).map((trait) =>
    [TRAIT_NAMES[trait], traits[trait]].filter(Boolean).join(': '),
  );
}

/** The loss is permanent, so it goes on the sheet. */
function loseSanity({ actor, table }: FuzionScene): Action {
  const { channelling } = actor.sheet;
  const left = Math.min(sanity(actor.sheet).value, LIMITS.points.max - channelling.sanityLost);
  const plan = (form: Form): Plan => {
    const lost = form.number({ id: 'lost', label: 'Sanity lost', min: 0, max: left, initial: 1 });
    const sanityLost = channelling.sanityLost + lost;
    const sheet = { ...actor.sheet, channelling: { ...channelling, sanityLost } };
    const held = heldBy({ ...actor, sheet }, table);
    const spilt = held < heldBy(actor, table) ? `, only ${held} held` : '';
    const summary = `Lost ${lost} Sanity: ${sanity(sheet).value} left, Power ${power(sheet).value}${spilt}`;
    return {
      workings: [sanity(sheet), power(sheet)],
      resolve: () => ({ summary, changed: [holding({ ...actor, sheet }, held)] }),
    };
  };
  return {
    id: 'sanity',
    label: 'Lose Sanity',
    refusal: left === 0 ? 'No Sanity is left.' : undefined,
    plan,
  };
}
