// What each family's sheet says, as text. Everything figured comes from the rules' own shapes.

import { byName } from '../../game/snapshot';
import { boostWords } from '../../rules/common/boost-words';
import { atRest } from '../../rules/common/effects';
import type { Boost } from '../../rules/contracts/effect';
import type { Scene } from '../../rules/contracts/scene';
import { numeral, signed } from '../../rules/core/numbers';
import { listed } from '../../rules/core/shapes';
import { FITTINGS } from '../../rules/cyberpunk/attack/fittings';
import { implantsOf } from '../../rules/cyberpunk/cyberware/install';
import { fullHumanity, humanity } from '../../rules/cyberpunk/cyberware/items';
import { feats } from '../../rules/cyberpunk/downtime/feats';
import { type CyberpunkScene, isCyberpunkScene } from '../../rules/cyberpunk/scene';
import { damageWords } from '../../rules/cyberpunk/sheet/load-names';
import { loadOf } from '../../rules/cyberpunk/sheet/loads';
import { STATS } from '../../rules/cyberpunk/sheet/sheet';
import { nameOfSkill, skill } from '../../rules/cyberpunk/sheet/skills';
import type { Channelling, FuzionSheet } from '../../rules/fuzion/sheet/sheet';
import { nameOfSkill as nameOfFuzionSkill, repertoireOf } from '../../rules/fuzion/sheet/skills';
import { armourSummary } from '../armoury/summary';
import { implantWords } from '../sheet/cyberpunk/implant-words';

export type PaperLine = [label: string, text: string];

export interface Entries {
  stats: PaperLine[];
  skills: PaperLine[];
  /** What each Lore knows. */
  repertoires: PaperLine[];
  /** By weapon, beside what the rules say of it. */
  weapons: Map<string, { facts: string; magazine: number }>;
  armour: PaperLine[];
  cyberware: PaperLine[];
  extras: PaperLine[];
}

export function entriesOf(scene: Scene): Entries {
  if (isCyberpunkScene(scene)) return cyberpunkEntries(scene);
  return fuzionEntries(scene.actor.sheet as FuzionSheet);
}

function cyberpunkEntries(scene: CyberpunkScene): Entries {
  const { actor, damage, table } = scene;
  const { sheet } = actor;
  const weapons = sheet.weapons.map((weapon) => {
    const skillName = nameOfSkill(weapon.skill, sheet);
    const facts = listed(
      // The rules' summary comes just before, and ends in the number of spares.
      ...(weapon.spares ?? []).map(({ load, count }) => `${count} × ${loadOf(table, load).name}`),
      damageWords(weapon, table),
      skillName && `${skillName} ${skill(sheet, weapon.skill).value}`,
      `WA ${signed(weapon.accuracy)}`,
      weapon.kind === 'gun' && `ROF ${weapon.rateOfFire}`,
      ...weapon.fittings.map((id) => FITTINGS[id].name),
    );
    return [weapon.id, { facts, magazine: weapon.magazine }] as const;
  });
  const implants = implantsOf(sheet).map(
    (implant): PaperLine => [
      implant.name,
      listed(implantWords(atRest(sheet), implant), `cost ${numeral(implant.humanity)}`),
    ],
  );
  const left: PaperLine = [
    'Humanity',
    `${numeral(humanity(sheet).value)} of ${fullHumanity(sheet)}`,
  ];
  return {
    stats: STATS.map((name) => {
      const [base, played] = [sheet.stats[name], damage.stat(actor, name).value];
      return [name, played === base ? `${base}` : `${played} (${base})`];
    }),
    skills: skillEntries(sheet.skills),
    repertoires: [],
    weapons: new Map(weapons),
    armour: sheet.armour.map((layer) => [layer.name, armourSummary(layer)]),
    cyberware: implants.length > 0 ? [left, ...implants] : [],
    extras: [
      ...amounts({
        'Combat Sense': sheet.combatSense,
        Reputation: sheet.reputation,
        IP: sheet.improvementPoints,
        Money: sheet.money,
      }),
      ...feats(scene).map(({ label, text }): PaperLine => [label, text]),
      ...sheet.boosts.map(boostEntry),
    ],
  };
}

function fuzionEntries(sheet: FuzionSheet): Entries {
  const weapons = sheet.weapons.map(({ id, skill, accuracy, magazine }) => {
    const facts = listed(nameOfFuzionSkill(skill, sheet), `WA ${signed(accuracy)}`);
    return [id, { facts, magazine }] as const;
  });
  const stats = sheet.edition === 'instant' ? sheet.instantStats : sheet.stats;
  return {
    stats: Object.entries(stats).map(([name, value]) => [name, `${value}`]),
    skills: skillEntries(sheet.skills),
    repertoires: sheet.skills
      .filter(({ repertoire }) => repertoire !== null)
      .map((lore) => [lore.name, listed(...repertoireOf(lore))]),
    weapons: new Map(weapons),
    armour: sheet.armour.map(({ name, kd, stunOnly, covers, worn }) => [
      name,
      listed(`KD ${kd} ${covers.join(', ')}`, stunOnly && 'stun only', !worn && 'not worn'),
    ]),
    cyberware: [],
    extras: [
      ...amounts({
        'Combat Reflexes': sheet.combatReflexes,
        'Bought initiative': sheet.boughtInitiative,
        Money: sheet.money,
        ...(sheet.channelling.on && channellingPerks(sheet.channelling)),
      }),
      ...sheet.boosts.map(boostEntry),
    ],
  };
}

/** Those that no figure of the rules shows. */
function channellingPerks({ taveren, memory, invention }: Channelling): Record<string, number> {
  return { 'Ta’veren modifier': taveren, 'To recollect': memory, 'To improvise': invention };
}

function boostEntry(boost: Boost): PaperLine {
  const state = boost.active ? ', on' : ', off';
  return [boost.name, `${boostWords(boost)}${boost.timer ? '' : state}`];
}

function skillEntries(skills: { name: string; stat: string; level: number }[]): PaperLine[] {
  return byName(skills).map(({ name, stat, level }) => [name, `${stat} + ${level}`]);
}

function amounts(byLabel: Record<string, number>): PaperLine[] {
  const held = Object.entries(byLabel).filter(([, amount]) => amount !== 0);
  return held.map(([label, amount]) => [label, amount.toLocaleString()]);
}
