import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { dashboardOf } from '../../../src/rules/common/dashboard';
import { atRest } from '../../../src/rules/common/effects';
import {
  implantsOf,
  withChip,
  withImplant,
  withImplants,
} from '../../../src/rules/cyberpunk/cyberware/install';
import { humanity } from '../../../src/rules/cyberpunk/cyberware/items';
import { cyberBlow, cyberlimbAt } from '../../../src/rules/cyberpunk/cyberware/limbs';
import { cyberwareNamed } from '../../../src/rules/cyberpunk/cyberware/names';
import { CYBERWARE } from '../../../src/rules/cyberpunk/cyberware/starters';
import { ARMOUR } from '../../../src/rules/cyberpunk/sheet/gear';
import { btm, meleeBonus, saveBases, stat } from '../../../src/rules/cyberpunk/sheet/stats';
import { SheetSchema } from '../../../src/rules/schemas';
import { linesOf, planOf, play, sceneOf, solo } from '../../support/play';
import { Firefight, fighter, gun, layer, RIGHT_ARM } from './damage/classic/firefight';

const { rightArm, leftArm, rightLeg, myomar, rams, joints } = CYBERWARE;
const fitted = (one, ...implants) => ({ ...one, sheet: implants.reduce(withImplant, one.sheet) });
const ada = (given, ...implants) => new Firefight([fitted(fighter('Ada', given), ...implants)]);
const giving = (...bonuses) => ({ ...CYBERWARE.lace, name: 'Implant', bonuses });
const toSkill = (id, amount) => ({ to: 'skill', skill: { id, name: id }, amount });
const totalOf = (table, action, values = {}) => table.plan(action, values).workings[0].value;
const initiativeOn = (table) => table.play('initiative', {}, [1]).workings[0].value;

describe('Humanity', () => {
  it.each([
    [27, 43, 5],
    [9.5, 60.5, 7],
    [10, 60, 6],
  ])('of EMP 7 with %d lost is %d, and EMP is %d', (cost, left, emp) => {
    const owner = fitted(fighter('Ada', { stats: { EMP: 7 } }), { ...rightArm, humanity: cost });
    expect([humanity(owner.sheet).value, stat(owner, 'EMP').value]).toEqual([left, emp]);
  });
});

describe('a cyberlimb', () => {
  it.each([
    [[], 20, 30, '1d6', '2d6'],
    [[myomar], 25, 35, '2d6', '4d6'],
    [[rams], 30, 40, '3d6', '6d6'],
    [[joints], 25, 35, '1d6', '2d6'],
    [[rams, joints], 35, 45, '3d6', '6d6'],
  ])('has the numbers of its options, row %#', (options, useless, destroyed, punch, kick) => {
    const arm = fitted(fighter('Ada'), leftArm, ...options);
    const leg = fitted(fighter('Ada'), rightLeg, ...options);
    expect(cyberlimbAt(arm, 'leftArm')).toMatchObject({ useless, destroyed });
    expect([cyberBlow(arm, 'punch'), cyberBlow(leg, 'kick')]).toEqual([punch, kick]);
    expect(cyberBlow(arm, 'kick')).toBeUndefined();
  });

  it('under SP 10 takes hits of 22 and 19: 21, useless, and no wound', () => {
    const table = ada({ armour: [layer(10)], luck: 5 }, rightArm);
    table.play('hit', {}, [RIGHT_ARM, 22]);
    const { summary, details, seen } = table.play('hit', {}, [RIGHT_ARM, 19]);
    expect([summary, ...details]).toEqual([
      'Right arm: no wound',
      'Right cyberarm takes 9: 21 of 30, useless',
    ]);
    expect(seen).toMatchObject([{ result: 'damaged', where: 'right arm' }]);
    expect(table.wounds()).toMatchObject({ damage: 0, stunned: false, lost: [] });
    const { body, status, upkeep } = dashboardOf(table.scene());
    expect(body).toMatchObject({
      cyberlimbs: { rightArm: { left: 9, of: 30 } },
      hurt: ['rightArm'],
    });
    expect([status.label, upkeep]).toEqual(['Unhurt, right cyberarm useless', undefined]);
    expect(cyberBlow(table.scene().actor, 'punch')).toBeUndefined();
  });

  it('is destroyed at 30, and holds no gun until it is mended', () => {
    const table = ada({ wounds: { lost: ['leftArm', 'rightArm'] } }, rightArm);
    expect(table.plan('attack').refusal).toBeUndefined();
    table.play('hit', {}, [RIGHT_ARM, 45]);
    expect(dashboardOf(table.scene()).body.lost).toEqual(['leftArm', 'rightArm']);
    expect(table.plan('attack').refusal).toContain('arms');
    expect(table.play('cyberlimb', { damage: 19 }).summary).toContain('19 of 30, useless at 20');
    expect(table.plan('attack').refusal).toBeUndefined();
  });

  it('that is a leg takes a blast, and once useless halves MA and ends kicking', () => {
    const scene = ada({ stats: { MA: 8 } }, rightLeg).scene();
    const blast = { weapon: gun('6d6'), at: 'rightLeg', coverSp: 0, attacker: scene.actor };
    const { changed } = scene.damage.blastHit(scene, blast, () => 24);
    const table = new Firefight(changed);
    expect([table.wounds().damage, scene.damage.stat(changed[0], 'MA').value]).toEqual([0, 4]);
    expect(table.plan('attack', { weapon: 'kick' }).refusal).toContain('both legs');
  });

  it('takes its share of the location die out of the odds to wound and to drop', () => {
    const oddsAgainst = (values, ...implants) =>
      new Firefight([fighter('Ada'), fitted(fighter('Bo'), ...implants)]).odds('attack', values);
    // With no armour every hit on flesh wounds. An arm is one face of ten, and a leg two.
    const odds = oddsAgainst({}, rightArm, rightLeg);
    expect(odds['To wound']).toBeCloseTo(0.7 * odds['To hit'], 12);
    const called = oddsAgainst({ at: 'rightArm' }, rightArm);
    expect(called['To wound'] + called['To drop']).toBeCloseTo(0, 12);
  });

  it('under FNFF the Third takes 4 points a box before BTM, with no Luck and no save', () => {
    const scene = sceneOf([fitted(solo('A', { condition: { luckSpent: 0 } }), rightArm)]);
    // PF 4, less AV 2, and a d6 of 3: five boxes.
    const { after, details } = play(scene, 'hit', { from: 'pf' }, [4, RIGHT_ARM, 3]);
    expect(details).toEqual(['Right cyberarm takes 20: 20 of 30, useless']);
    expect(after('A').condition.wounds.fnff3).toEqual({ boxes: 0, stunned: false });

    const duel = sceneOf([solo('B'), { ...scene.actor, kind: 'npc' }]);
    const odds = planOf(duel, 'attack', { at: 'rightArm' }).odds();
    expect(odds.slice(1).map(({ chance }) => chance)).toEqual([0, 0]);
  });
});

describe('an item', () => {
  it('is stored as it is offered, for every starter', () => {
    const { sheet } = fitted(fighter('Ada'), ...Object.values(CYBERWARE));
    expect(v.parse(SheetSchema, sheet)).toEqual(sheet);
  });

  it('has its armour and its weapon once, and takes them with it', () => {
    const { sheet } = fitted(fighter('Ada'), CYBERWARE.subdermal, CYBERWARE.blades);
    const edited = withImplants(sheet, implantsOf(sheet));
    expect(edited.armour).toMatchObject([{ implanted: true, sp: { torso: 18, head: 0 } }]);
    expect(edited.weapons.map(({ name }) => name)).toEqual(['Gun', 'Hand blades']);
    expect(withImplants(sheet, [])).toMatchObject({ armour: [], weapons: [{ name: 'Gun' }] });
  });

  it('stands for implanted armour that had none', () => {
    const armour = [layer(10), { ...ARMOUR.skinweave, worn: false }];
    const { sheet } = fighter('Ada', { armour });
    expect(implantsOf(sheet)).toMatchObject([{ name: 'Skinweave', humanity: 0, active: false }]);
    expect(withImplant(sheet, rightArm).armour).toEqual(armour);
  });

  it('gives a smartgun its +2 once, and takes it away only when the link is off', () => {
    const armed = { weapons: [gun('3d6', { fittings: ['smartgun'] })] };
    const links = [[], [CYBERWARE.link], [{ ...CYBERWARE.link, active: false }]];
    expect(links.map((own) => totalOf(ada(armed, ...own), 'attack'))).toEqual([16, 16, 14]);
    expect(totalOf(ada({}, CYBERWARE.link), 'attack')).toBe(14);
  });

  it('that is a chip stands in place of one’s own level, and brings a skill that one lacks', () => {
    const chipped = (name) => {
      const owner = fitted(fighter('Ada'), { ...CYBERWARE.chip, chip: { level: 3 } });
      return new Firefight([{ ...owner, sheet: withChip(owner.sheet, 'chip', name, 'new') }]);
    };
    expect(linesOf(chipped('Rifle').plan('attack').workings[0])).toEqual([
      ['REF', 8],
      ['Rifle (chip)', 3],
    ]);
    expect(totalOf(chipped('Driving'), 'skill', { skill: 'new' })).toBe(11);
  });

  it('that is a martial art’s chip adds the chip’s level to a blow', () => {
    const owner = fitted(fighter('Ada'), { ...CYBERWARE.chip, chip: { level: 3 } });
    const sheet = withChip(owner.sheet, 'chip', 'Karate', 'new');
    // REF 8, the chip's 3, and Karate's +2 to a kick.
    expect(totalOf(new Firefight([{ ...owner, sheet }]), 'attack', { weapon: 'kick' })).toBe(13);
  });

  it('that is a frame gives its strength to blows, and leaves BTM and saves to BODY', () => {
    const owner = fitted(fighter('Ada'), CYBERWARE.frame14);
    const numbers = [meleeBonus(owner), stat(owner, 'REF'), btm(owner), saveBases(owner).stun];
    expect(numbers.map(({ value }) => value)).toEqual([6, 7, 2, 6]);
    expect(btm(atRest(withImplant(owner.sheet, CYBERWARE.lace))).value).toBe(3);
  });

  it('that is speedware works alone', () => {
    const { sandevistan, kerenzikov1, kerenzikov2 } = CYBERWARE;
    const table = ada({}, sandevistan);
    table.play('boost-sandevistan');
    expect(Array.from({ length: 6 }, () => initiativeOn(table))).toEqual([12, 12, 12, 12, 12, 9]);

    const all = ada({}, kerenzikov2, kerenzikov1, sandevistan);
    expect(initiativeOn(all)).toBe(11);
    expect(all.plan('boost-sandevistan').refusal).toContain('not work with Kerenzikov +2');
  });

  it.each([
    ['KERENZIKOV Boosterware II', 'kerenzikov-2'],
    ['Kerenzikov (+1, 2d6 HL)', 'kerenzikov-1'],
    ['Speedware (Sandevistan)', 'sandevistan'],
    ['Cyberarm (L)', 'leftArm'],
    ['Muscle & Bone Lace', 'lace'],
    ['Linear Frame Beta', 'frame-14'],
    ['Cyberarmour polish', undefined],
  ])('named %s is the starter %s', (name, id) => {
    expect(cyberwareNamed(name)?.id).toBe(id);
  });
});

describe('a bonus', () => {
  it('to a skill is in attacks, defences and pinned totals', () => {
    const implant = giving(toSkill('rifle', 1), toSkill('athletics', 2), {
      to: 'defence',
      amount: 1,
    });
    const table = ada({ skills: { Athletics: 3, Dodge: 4 } }, implant);
    expect(totalOf(table, 'attack')).toBe(15);
    expect(linesOf(table.plan('hit', { from: 'melee' }).workings[0])).toEqual([
      ['REF', 8],
      ['Athletics', 3],
      ['Implant', 2],
      ['Implant', 1],
    ]);
    const actions = dashboardOf(table.scene()).panels.flatMap((panel) => panel.actions);
    const pinned = actions.find(({ id }) => id === 'skill').shortcuts();
    expect(pinned).toMatchObject([{ label: 'Athletics', total: 13 }]);
  });

  it('of Combat Sense goes to Awareness, and to no other skill', () => {
    const table = ada({ skills: { Awareness: 4 }, combatSense: 5 });
    expect(['0', '1'].map((skill) => totalOf(table, 'skill', { skill }))).toEqual([14, 17]);
    const third = sceneOf([solo('A', { levels: { Awareness: 4 }, sheet: { combatSense: 5 } })]);
    expect(planOf(third, 'awareness').workings[0].value).toBe(17);
  });

  it('to a save is in that save alone', () => {
    const implant = giving({ to: 'stunSave', amount: 2 });
    const { figures } = dashboardOf(ada({ wounds: { damage: 17 } }, implant).scene());
    // BODY 6 at Mortal 1: 6 − 4 + 2, and 6 − 1.
    expect(figures.slice(2).map(({ text }) => text)).toEqual(['4', '5']);
    expect(planOf(sceneOf([fitted(solo('A'), implant)]), 'save').workings[0].value).toBe(8);
  });

  it('to melee damage is in a blade and not in a gun', () => {
    const table = ada({}, CYBERWARE.blades, giving({ to: 'meleeDamage', amount: 2 }));
    const [rifle, blades] = dashboardOf(table.scene()).weapons;
    expect([rifle.power, blades.power.split(' ')[0]]).toEqual(['3d6', '1d6+5']);
  });
});

describe('a built-in weapon', () => {
  it('is not dropped on a fumble', () => {
    const table = ada({ weapons: [] }, CYBERWARE.gun);
    expect(table.play('attack', {}, [1, 5]).summary).toBe('Fumble (5): a plain miss');
  });

  it('is not knocked away, and what is carried is knocked away only once', () => {
    const table = ada({}, CYBERWARE.blades);
    const disarm = () => table.play('resist', { move: 'disarm', total: 30 }, [2]).summary;
    expect([disarm(), disarm()]).toEqual(['Disarmed: Gun dropped', 'No weapon to drop']);
  });
});

it('a cyberarm crushes with twice the dice of its punch, and a flesh one not at all', () => {
  const crush = (...implants) => ada({}, ...implants).play('attack', { weapon: 'crush' }, [2]);
  expect(crush(rightArm).summary).toBe('10 in melee, for 2d6');
  expect(crush(rightArm, rams).summary).toBe('10 in melee, for 6d6');
  const { fields } = ada({}, rightLeg).plan('attack');
  expect(fields[0].choices.map(({ id }) => id)).toEqual(['gun', 'punch', 'kick']);
});
