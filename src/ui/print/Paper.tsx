import type { ComponentChildren, VNode } from 'preact';
import { clipped } from '../../exchange/import/loose';
import { itemWords } from '../../rules/common/belongings';
import { dashboardOf } from '../../rules/common/dashboard';
import type { Scene } from '../../rules/contracts/scene';
import { range } from '../../rules/core/numbers';
import { type Figure, listed, type Track } from '../../rules/core/shapes';
import { DAMAGE_RULES } from '../../rules/registry';
import { entriesOf, type PaperLine } from './entries';

/** A life story would run on to a second page. */
const LONGEST_NOTES = 1000;
const MOST_TICKS = 60;

export function Paper({ scene, portrait }: { scene: Scene; portrait: string | undefined }): VNode {
  const { name, sheet } = scene.actor;
  const board = dashboardOf(scene);
  const entries = entriesOf(scene);
  const panels = board.panels.filter(({ figures }) => figures?.length);
  return (
    <article class="paper" aria-label="Printed sheet">
      <header>
        {portrait && <img src={portrait} alt="Portrait" />}
        <h2>{name}</h2>
        <p>{listed(sheet.role, DAMAGE_RULES[scene.table.damage].name)}</p>
      </header>
      <Cells entries={entries.stats} />
      <Cells entries={board.figures.map(entryOf)} />
      <div class="columns">
        {board.tracks.map(({ track }) => (
          <Part
            key={track.title}
            title={listed(track.title, track.kind === 'bar' && `${track.max}`)}
          >
            <EmptyTrack track={track} />
          </Part>
        ))}
        <Part title={`Luck · ${board.luck.full}`}>
          <Ticks count={board.luck.full} />
        </Part>
        {panels.map(({ title, note, figures = [], lines = [] }) => (
          <Part key={title} title={listed(title, note)}>
            <Cells entries={figures.map(entryOf)} />
            <p>{listed(...lines)}</p>
          </Part>
        ))}
      </div>
      <Part title="Weapons">
        {board.weapons.map(({ id, name, summary }) => (
          <div key={id} class="weapon">
            <p>
              <b>{name}</b> {withoutRepeats(summary, entries.weapons.get(id)?.facts)}
            </p>
            <Ticks count={entries.weapons.get(id)?.magazine ?? 0} />
          </div>
        ))}
      </Part>
      <Listed title="Skills" entries={entries.skills} />
      {entries.repertoires.map(([lore, known]) => (
        <Part key={lore} title={listed('Repertoire', lore)}>
          <p>{known}</p>
        </Part>
      ))}
      <div class="columns">
        <Listed title="Armour layers" entries={entries.armour} />
        <Listed title="Also" entries={entries.extras} />
      </div>
      {entries.cyberware.length > 0 && (
        <Part title="Cyberware">
          {entries.cyberware.map(([item, facts], index) => (
            <p key={index}>
              <b>{item}</b> {facts}
            </p>
          ))}
        </Part>
      )}
      <Written title="Gear" text={runOn(sheet.gear.map(itemWords).join('\n'))} />
      <Written title="Notes" text={clipped(runOn(sheet.notes), LONGEST_NOTES)} />
    </article>
  );
}

function entryOf({ label, prefix, text }: Figure): PaperLine {
  return [label, prefix ? `${prefix} ${text}` : text];
}

/** Some rules' summary of a weapon is its damage as written, which the sheet gives too. */
function withoutRepeats(...lines: (string | undefined)[]): string {
  const facts = listed(...lines).split(' · ');
  return listed(...new Map(facts.map((fact) => [fact.toLowerCase(), fact])).values());
}

function runOn(text: string): string {
  return listed(...text.split('\n').map((line) => line.trim()));
}

function Part({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function Cells({ entries, look = 'cells' }: { entries: PaperLine[]; look?: string }): VNode {
  return (
    <dl class={look}>
      {entries.map(([label, text], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

function Listed({ title, entries }: { title: string; entries: PaperLine[] }): VNode | null {
  if (entries.length === 0) return null;
  return (
    <Part title={title}>
      <Cells entries={entries} look="listed" />
    </Part>
  );
}

function Written({ title, text }: { title: string; text: string }): VNode {
  return (
    <Part title={title}>
      <p class="written" dir="auto">
        {text}
      </p>
    </Part>
  );
}

function EmptyTrack({ track }: { track: Track }): VNode {
  if (track.kind === 'bar') return <Ticks count={track.max} />;
  return (
    <div class="rows">
      {track.rows.map(({ title, boxes }, row) => (
        <p key={row}>
          {title && <small>{title}</small>}
          {boxes.map(({ text }, index) => (
            <span key={index}>{text}</span>
          ))}
        </p>
      ))}
    </div>
  );
}

function Ticks({ count }: { count: number }): VNode {
  if (count > MOST_TICKS) return <p class="blank">of {count}</p>;
  return (
    <p class="circles">
      {range(1, count).map((tick) => (
        <i key={tick} />
      ))}
    </p>
  );
}
