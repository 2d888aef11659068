import type { VNode } from 'preact';
import { useSnapshot } from '../app/phone';
import { backupAge } from '../backup/age';
import { MenuLink } from '../parts/MenuLink';

export function MoreMenu(): VNode {
  const { backedUp } = useSnapshot().phone;
  return (
    <>
      <ul class="card list">
        <MenuLink path="characters" title="Characters" note="Switch, add, copy or delete" />
        <MenuLink path="downtime" title="Downtime" note="Healing, restocking and a new night" />
        <MenuLink path="table" title="Table rules" note="Damage rules, turn order and options" />
        <MenuLink path="log" title="Log" note="Every result, with its workings" />
      </ul>
      <ul class="card list">
        <MenuLink path="calc" title="Quick calculator" note="Exact odds for one shot" />
        <MenuLink path="convert" title="Converter" note="Damage, armour and distance" />
        <MenuLink path="rules" title="Rules reference" note="The table’s rules, in short" />
      </ul>
      <ul class="card list">
        <MenuLink path="backup" title="Back up and restore" note={backupAge(backedUp)} />
        <MenuLink path="import" title="Import" note="Text, tables, Foundry VTT or Datafort" />
        <MenuLink path="armoury" title="Armoury" note="Your imported weapons and armour" />
        <MenuLink
          path="receive"
          title="Scan or paste a link"
          note="From another phone at the table"
        />
        <MenuLink path="device" title="This phone" note="Installing, offline use and storage" />
      </ul>
    </>
  );
}
