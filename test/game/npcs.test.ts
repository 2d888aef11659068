import { describe, expect, test } from 'vitest';
import { seededDie } from '../../src/game/chance';
import { fighterOf } from '../../src/game/character';
import { checkRecord } from '../../src/game/check';
import { makeNpcs, NPC_KINDS, THREATS } from '../../src/game/referee/npcs';
import { matchup, rangeField } from '../../src/game/referee/size-up';
import { NPC_CONDITION } from '../../src/game/roster';
import { refereed } from '../../src/game/scenes';
import { MAX_SEATS } from '../../src/game/schemas';
import { usualStat } from '../../src/rules/cyberpunk/sheet/skill-list';
import { DAMAGE_RULES, startersFor } from '../../src/rules/registry';
import { newPhone } from '../support/phone';

const SAMPLES = 3;
const [GANGER] = NPC_KINDS;

/** An encounter with the sample character in it. */
async function encounterUnder(damage) {
  const phone = await newPhone();
  const encounterId = await phone.createEncounter(damage, DAMAGE_RULES[damage].orders[0]);
  const starters = await startersFor(damage);
  const seat = (more) => phone.tap({ type: 'seatCopies', encounterId, hidden: false, ...more });
  await seat({ starter: starters.sample, count: 1, kind: 'player' });
  return { phone, starters, seat, fight: () => refereed(phone.snapshot, encounterId).fight };
}

const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

describe.each(Object.keys(DAMAGE_RULES))('under %s', (damage) => {
  test.each(NPC_KINDS)('each threat of $name is valid, and worse to meet', async (kind) => {
    const { phone, starters, fight } = await encounterUnder(damage);
    const [record] = phone.snapshot.characters.values();
    const [player] = fight().fighters;
    // Up close, Cyberpunk's better shots all hit as often as the dice allow.
    const long = rangeField(fight(), {}).choices.at(-2).id;
    const far = player.sheet.family === 'cyberpunk' ? { band: long } : {};
    const oddsOf = (attacker, target, values = {}) => {
      const { odds, problem } = matchup(fight(), attacker, target, values);
      expect(problem).toBeUndefined();
      return odds.map(({ chance }) => chance);
    };

    const levels = THREATS.map(({ level: threat }) => {
      const sheets = makeNpcs(starters, { kind, threat, count: SAMPLES }, seededDie([threat]));
      const npcs = sheets.map((sheet) => {
        const npc = { ...record, id: 'npc', kind: 'npc', sheet };
        expect(checkRecord('characters', npc)).toMatchObject({ ok: true, value: { sheet } });
        return fighterOf(npc, NPC_CONDITION);
      });
      const attacks = npcs.map((npc) => oddsOf(npc, player, far));
      return {
        hits: mean(attacks.map(([hit]) => hit)),
        wounds: mean(attacks.map(([, wound]) => wound)),
        isHurt: mean(npcs.map((npc) => oddsOf(player, npc)[1])),
      };
    });

    for (const [index, level] of levels.slice(1).entries()) {
      const below = levels[index];
      expect(level.hits).toBeGreaterThanOrEqual(below.hits - 1e-9);
      expect(level.wounds).toBeGreaterThan(below.wounds);
      expect(level.isHurt).toBeLessThanOrEqual(below.isHurt + 1e-9);
    }
    expect(levels[3].isHurt).toBeLessThan(levels[0].isHurt);
  });
});

test.each(['fnff3', 'quickDamage'])('%s: a seed repeats, and a crowd has no twins', async (id) => {
  const starters = await startersFor(id);
  const crowd = (seed) =>
    makeNpcs(starters, { kind: GANGER, threat: 0, count: MAX_SEATS }, seededDie([seed]));
  expect(crowd(1)).toEqual(crowd(1));
  expect(crowd(2)).not.toEqual(crowd(1));
  expect(new Set(crowd(1).map((sheet) => JSON.stringify(sheet))).size).toBe(MAX_SEATS);
});

test('only the tough have cyberware, and all have the game’s own skills, up to 10', async () => {
  const starters = await startersFor('fnff3');
  for (const kind of NPC_KINDS) {
    for (const [threat, implants] of [0, 0, 1, 3].entries()) {
      for (const sheet of makeNpcs(starters, { kind, threat, count: 3 }, seededDie([7]))) {
        expect(sheet.cyberware ?? []).toHaveLength(implants);
        expect(sheet.skills.filter(({ name, level }) => !usualStat(name) || level > 10)).toEqual(
          [],
        );
        expect(Math.max(...Object.values(sheet.stats))).toBeLessThanOrEqual(10);
      }
    }
  }
});

test('each is seated with its own sheet', async () => {
  const { starters, seat, fight } = await encounterUnder('classic');
  const sheets = makeNpcs(starters, { kind: GANGER, threat: 2, count: 2 }, seededDie([3]));
  await seat({ starter: { name: 'Ganger', sheet: sheets[0] }, sheets, count: 2, kind: 'npc' });
  expect(fight().fighters.slice(1)).toMatchObject([
    { name: 'Ganger 1', sheet: sheets[0] },
    { name: 'Ganger 2', sheet: sheets[1] },
  ]);
});
