import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { averageOf, readDamage } from '../../../src/rules/core/damage-notation';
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
  ])('%j averages %d', (text, average) => {
    const { damage } = readDamage(text);
    expect(averageOf(damage)).toBe(average);
    expect(damage.piercing).toBe(false);
  });

  it.each(['3D6 AP', '12D10AP', '3d6+1 ap.', '3d6 (AP)', 'AP 3d6'])('%j pierces armour', (text) => {
    expect(readDamage(text).damage.piercing).toBe(true);
  });

  it.each([
    ['4d6/3d6/2d6', 'several damages'],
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
