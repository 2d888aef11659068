import { expect, it } from 'vitest';
import { isolated } from '../../../src/ui/parts/direction';

const shown = (text) => text.replaceAll('\u2067', '[').replaceAll('\u2069', ']');

it.each([
  ['At Ganger 1: 25 to hit', 'At Ganger 1: 25 to hit'],
  ['At אבי כהן: 25 to hit', 'At [אבי כהן]: 25 to hit'],
  ['אבי, علي · 3', '[אבי], [علي] · 3'],
  ['At \u202eVesper: 25 to hit', 'At Vesper: 25 to hit'],
  ['At \u2067אבי\u2069\u2069 2', 'At [אבי] 2'],
])('fences in %j', (text, fenced) => expect(shown(isolated(text))).toBe(fenced));
