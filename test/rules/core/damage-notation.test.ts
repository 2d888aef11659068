import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { averageOf, readDamage } from '../../../src/rules/core/damage-notation';
import { unusedNote } from '../../../src/rules/cyberpunk/sheet/load-names';
import { SEEDED } from '../../support/seeded';

describe('damage as people write it', () => {
  it.each([
    ['2D6+1', 8],
    [' 2d6 + 1 ', 8],
    ['\uFEFF2 d6+1.', 8],
    ['6D6-1', 20],
    ['6d6−1', 20],
    ['2D6+1D3+1', 10],
    ['d6', 3.5],
    ['1d6/2', 1.75],
    ['1/2d6', 1.75],
    ['½d6', 1.75],
    ['2d6x3', 21],
    ['2d6 × 3', 21],
    ['4d6+3 (.454)', 17],
    ['3d6*', 10.5],
    ['12', 12],
    ['4D6(00)', 14],
    ['2d6+1 9mm', 8],
    ['2d10-1d6', 7.5],
  ])('%j averages %d', (text, average) => {
    const { damage } = readDamage(text);
    expect(averageOf(damage)).toBe(average);
    expect(damage).toMatchObject({ piercing: 'none', unused: [] });
  });

  it.each([
    ['4d6/3d6/2d6', [14, 10.5, 7]],
    ['4/3/2d6', [14, 10.5, 7]],
    [' 4 / 3 / 2 D6 (00 buck)', [14, 10.5, 7]],
    ['4D6+1 / 3D6 / 2D6−1', [15, 10.5, 6]],
  ])('%j is a shotgun’s, and averages %j', (text, averages) => {
    const { damage } = readDamage(text);
    expect([damage, ...damage.further].map(averageOf)).toEqual(averages);
  });

  it.each([
    ['3D6 AP', 'half'],
    ['12D10AP', 'half'],
    ['3d6+1 ap.', 'half'],
    ['3d6 (AP)', 'half'],
    ['AP 3d6', 'half'],
    ['5d6 (AP rounds)', 'half'],
    ['5d6 (armor piercing)', 'half'],
    ['5d6 Armour-Piercing', 'half'],
    ['5d6 [5.56mm AP]', 'half'],
    ['5d6 (1/2 SP)', 'half'],
    ['5d6½SP', 'half'],
    ['5d6, SP x 1/2', 'half'],
    ['5d6 AP (⅓ SP)', 'third'],
    ['5d6 (AP: 1/4 SP)', 'quarter'],
  ])('%j leaves %s of the SP', (text, piercing) => {
    expect(readDamage(text).damage).toMatchObject({ piercing, unused: [] });
  });

  it.each([
    ['1d6+2 + stun', 5.5, 'none', 'stun'],
    ['5D6@', 17.5, 'none', '@'],
    ['5d6 (AP, tracer)', 17.5, 'half', 'tracer'],
    ['5d6 (no AP)', 17.5, 'none', 'no AP'],
    ['5d6 (1/2 SP if soft)', 17.5, 'none', '1/2 SP if soft'],
    ['4d6 (2d6 past 20 m)', 14, 'none', '2d6 past 20 m'],
  ])('%j averages %d, and its remark is said to be unused', (text, average, piercing, remark) => {
    const { damage } = readDamage(text);
    expect([averageOf(damage), damage.piercing]).toEqual([average, piercing]);
    expect(unusedNote(text)).toBe(`“${remark}” is only a note: it changes no number.`);
  });

  it.each([
    ['2d6/3d6/4d6', 'several damages'],
    ['4d6/3d6/2d6/1d6', 'several damages'],
    ['4/3/2d6+1', 'not one amount'],
    ['4d6/3d6/0d6', 'outside the limits'],
    ['6d6-1/5d6', 'several damages'],
    ['Stun', 'names no dice'],
    ['Stun-2', 'names no dice'],
    ['Varies (40mm)', 'names no dice'],
    ['2d6_3', 'not one amount'],
    ['2d6 1', 'not one amount'],
    ['2d6+1/2', 'not one amount'],
    ['2d6+', 'not one amount'],
    ['(2d6+1)x2', 'brackets'],
    ['2d6 (+1)', 'brackets'],
    ['2d6 (+1d6)', 'brackets'],
    ['1-5d6', 'from one damage to another'],
    ['3d6–5d6', 'from one damage to another'],
    ['4d6-2d6', 'from one damage to another'],
    ['D 25', 'names no dice'],
    ['-2 -8', 'names no dice'],
    ['2-8', 'names no dice'],
    ['10 rounds', 'names no dice'],
    ['2d61', '61 sides'],
    ['2d6+l', 'not one amount'],
    ['2d6 plus 1', 'not one amount'],
    ['2d6 fire + 1d6', 'not one amount'],
    ['5d6 (1/2 SP, 1/4 SP)', 'several shares'],
    ['', 'No damage'],
    ['1d6/0', 'limits'],
    ['0d6', 'limits'],
    ['9999d6', 'limits'],
    ['1d6+'.repeat(30), 'at most 80'],
  ])('%j is refused: %s', (text, reason) => {
    expect(readDamage(text)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });

  it('gives a finite average or a reason for any text', () => {
    const piece = fc.constantFrom(...'0123456789dD+-/x*() .,_½−', 'AP', 'd6', 'd10');
    fc.assert(
      fc.property(fc.oneof(fc.string({ unit: piece }), fc.string({ unit: 'binary' })), (text) => {
        const reading = readDamage(text);
        if (reading.ok) expect(Number.isFinite(averageOf(reading.damage))).toBe(true);
        else expect(reading.reason).toMatch(/\.$/);
      }),
      { ...SEEDED, numRuns: SEEDED.numRuns * 20 },
    );
  });
});
