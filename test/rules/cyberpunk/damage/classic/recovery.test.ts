import { describe, expect, test } from 'vitest';
import { classic } from '../../../../../src/rules/cyberpunk/damage/classic/classic';
import { alone, duel } from './firefight';

describe('each turn', () => {
  test.each([
    [{ damage: 12 }, undefined],
    [{ damage: 12, stunned: true }, 'Save to recover'],
    [{ damage: 13 }, 'Death save'],
    [{ damage: 13, stunned: true }, 'Death and stun saves'],
    [{ damage: 13, stabilised: true }, undefined],
    [{ damage: 13, stunned: true, killed: true }, undefined],
    [{ damage: 41, stunned: true }, undefined],
  ])('%j owes %s', (wounds, label) => {
    expect(classic.upkeep(alone({ wounds }).scene())?.label).toBe(label);
  });

  test('BODY 6 at Mortal 2 lives on a 4 and dies on a 5', () => {
    const table = alone({ wounds: { damage: 21 } });
    expect(table.play('upkeep', {}, [4]).summary).toBe('Death save passed: Mortal 2');
    expect(table.play('upkeep', {}, [5]).summary).toBe('Death save: Dead');
    expect(table.play('revive').summary).toBe('21 damage: Mortal 2');
  });

  test('Luck goes on the death save, and the stun save follows', () => {
    const table = alone({ luck: 3, wounds: { damage: 13, stunned: true } });
    expect(table.play('upkeep', { luck: 2 }, [8, 3]).details).toEqual([
      'Death save needs 8 or under: rolled 8',
      'Stun save needs 3 or under: rolled 3',
    ]);
    expect(table.wounds().stunned).toBe(false);
    expect(table.condition().luckSpent).toBe(9);
  });
});

describe('stabilising', () => {
  const medic = { stats: { TECH: 7 }, skills: { 'first aid': 2, 'Medical Tech': 5 } };

  test('TECH, the better medical skill and a d10 must reach the damage', () => {
    const table = duel(medic, { wounds: { damage: 18 } });
    expect(table.odds('stabilise')['To succeed']).toBeCloseTo(0.5, 12);
    expect(table.play('stabilise', {}, [5]).summary).toBe('Bo is still dying');
    expect(table.play('stabilise', {}, [6]).summary).toBe('Bo is stabilised');
    expect(classic.status(table.scene('Bo').actor).label).toBe('Mortal 1, stabilised');
  });

  test('nobody stabilises themselves', () => {
    const table = alone({ ...medic, luck: 2, wounds: { damage: 18 } });
    table.play('stabilise', { luck: 2 }, [4]);
    expect(table.wounds().stabilised).toBe(false);
    expect(table.condition().luckSpent).toBe(10);
  });

  test('nor anyone else while out', () => {
    const table = alone({ wounds: { damage: 18, stunned: true } });
    expect(table.plan('stabilise').refusal).toBe('Ada cannot act: Mortal 1, stunned.');
  });

  test('across two phones, the medic rolls and the patient marks it', () => {
    const { summary } = alone(medic).play('stabilise', { difficulty: 15 }, [3]);
    expect(summary).toBe('Stabilise: 15 against 15, success');
    const patient = alone({ wounds: { damage: 15 } });
    expect(patient.play('stabilised').summary).toBe('15 damage: Mortal 0, stabilised');
  });
});
