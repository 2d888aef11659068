import type { VNode } from 'preact';
import type { DamageRulesId } from '../../rules/contracts/table';
import { Button } from '../parts/Button';
import { create } from './create';

export function NewCharacterButtons({ damage }: { damage: DamageRulesId }): VNode {
  return (
    <div class="buttons main">
      <Button onClick={() => create(damage, 'sample')}>Sample character</Button>
      <Button look="primary" onClick={() => create(damage, 'blank')}>
        New character
      </Button>
    </div>
  );
}
