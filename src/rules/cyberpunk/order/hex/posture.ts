import { actorWho } from '../../../common/able';
import { type Action, instant } from '../../../contracts/action';
import type { Battlefield, Token } from '../../../map/battlefield';
import { direction } from '../../../map/grid';
import { withToken } from '../../../map/placing';
import { pinned } from '../../melee/states';
import type { CyberpunkScene } from '../../scene';
import { cannotPay, spending, turnOf } from './allowance';
import { MP } from './costs';
import type { Posture } from './stored';

export function isLegless({ damage, actor }: CyberpunkScene): boolean {
  return damage.limbs(actor, 'legs') === 0;
}

/** Kneel, fall prone and stand. */
export function postures(scene: CyberpunkScene): Action[] {
  const { actor } = scene;
  const now = turnOf(actor).posture;
  const noLegs = isLegless(scene)
    ? `${actorWho(scene, 'has')} no legs, and can only crawl.`
    : undefined;
  const change = (id: string, label: string, posture: Posture, mp: number): Action => ({
    ...instant(id, label, () => ({
      summary: `Now ${posture}, ${mp} MP`,
      changed: [spending(actor, mp, { posture })],
    })),
    note: `${mp} MP`,
    refusal: whyNot(now, posture) ?? pinned(actor) ?? noLegs ?? cannotPay(scene, mp),
  });
  const standMp = now === 'prone' ? MP.standFromProne : MP.standFromKneeling;
  return [
    change('kneel', 'Kneel', 'kneeling', MP.kneel),
    change('prone', 'Fall prone', 'prone', MP.fallProne),
    change('stand', 'Stand', 'standing', standMp),
  ];
}

/** Only the postures that can follow the present one, for a screen with little room. */
export function changesOfPosture(scene: CyberpunkScene): Action[] {
  const now = turnOf(scene.actor).posture;
  const offered = { standing: ['kneel', 'prone'], kneeling: ['stand', 'prone'], prone: ['stand'] };
  return postures(scene).filter(({ id }) => offered[now].includes(id));
}

function whyNot(now: Posture, wanted: Posture): string | undefined {
  if (now === wanted) return `Already ${now}.`;
  // Kneeling and then standing would undercut the price of standing from prone.
  return now === 'prone' && wanted === 'kneeling' ? 'Prone: stand up first.' : undefined;
}

export const FACING_CHOICES = ['NE', 'E', 'SE', 'SW', 'W', 'NW'].map((label, facing) => ({
  id: `${facing}`,
  label,
  facing,
}));

export function face({ actor }: CyberpunkScene, map: Battlefield, token: Token): Action {
  return {
    id: 'face',
    label: 'Face',
    note: 'free',
    isAnyTime: true,
    plan(form) {
      const field = { id: 'facing', label: 'Facing', choices: FACING_CHOICES };
      const { facing } = form.choose({ ...field, initial: `${token.facing}` });
      return {
        resolve: () => ({
          summary: `Faced ${direction(facing).name}`,
          changed: [],
          map: withToken(map, actor.id, { ...token, facing }),
        }),
      };
    },
  };
}
