import type { Calculator } from '../../../contracts/guide';
import { NEAREST } from '../../../core/numbers';
import { figure } from '../../../core/shapes';
import { dividedBy, sum, term, times } from '../../../core/workings';
import { plainTarget } from '../../sheet/blank';
import { LIMITS } from '../../sheet/sheet';
import { inDcs, topsOf } from './categories';

const HDC_A_KILL = 14;

const armourAndBody: Calculator = {
  title: 'Fuzion: Quick Damage Classes',
  calculate(form) {
    const kd = form.number({ id: 'kd', label: 'KD', ...LIMITS.kd, initial: 20 });
    const body = form.number({ id: 'body', label: 'BODY', ...LIMITS.stat, initial: 5 });
    const tops = topsOf(plainTarget(body, kd).sheet, 'hdc');
    const categories = { label: 'Damage categories', text: tops.join(', ') };
    return { figures: [figure(inDcs('Armour HDC', term('KD', kd))), categories] };
  },
};

const kills: Calculator = {
  title: 'Fuzion: Kills',
  calculate(form) {
    const given = term(
      'Kills',
      form.number({ id: 'kills', label: 'Kills', min: 1, max: 999, initial: 1 }),
    );
    const hdc = term(
      'HDC',
      form.number({ id: 'hdc', label: 'HDC', ...LIMITS.points, initial: 28 }),
    );
    return {
      figures: [
        figure(sum('HDC to a person', given, term('Blow-through', HDC_A_KILL - 1))),
        figure(times(sum('HDC to a machine', given), 'Kills', HDC_A_KILL, NEAREST)),
        figure(dividedBy(sum('HDC as Kills', hdc), HDC_A_KILL, NEAREST)),
      ],
    };
  },
};

const objects: Calculator = {
  title: 'Fuzion: objects',
  calculate(form) {
    const sdp = form.number({ id: 'sdp', label: 'SDP', ...LIMITS.points, initial: 80 });
    return { figures: [figure(inDcs('Object HDC', term('SDP', sdp)))] };
  },
};

export const FUZION_CONVERSIONS: Calculator[] = [armourAndBody, kills, objects];
