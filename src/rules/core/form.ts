// An action asks a form for its settings, as a rule asks for dice. Running it once gives both
// the fields to show and the checked values, whatever was remembered, linked or tapped.

import { LATELY, OF_FIGHT } from './memory-keys';
import { clamp } from './numbers';

export type Value = string | number | string[];
/** `null` is an optional number that was cleared on purpose. */
export type Values = Record<string, Value | null>;

/** How long a choice is kept: for good, for one fight, or for each value of another field. */
export type Remember = boolean | { thisFight: true } | { per: string };

export interface Choice {
  id: string;
  label: string;
  note?: string;
}

export interface Toggle extends Choice {
  /** Toggles of one group exclude each other. */
  group?: string;
  /** What it is listed under, in "More". */
  heading?: string;
  /** Common toggles are shown without opening "More". So are those that were used lately. */
  common?: boolean;
}

interface Spec {
  id: string;
  label: string;
  /**
   * `chip` fields open from a chip, and `more` fields from "More"; both stay open once changed.
   * `given` fields show only when they come with a value. The default is always shown.
   */
  place?: 'chip' | 'more' | 'given';
  /** If it was chosen, it is kept for the next time this fighter takes this action. */
  remember?: Remember;
}

interface ChoiceSpec<Item extends Choice> extends Spec {
  choices: readonly Item[];
  /** The first choice, unless named. */
  initial?: string | undefined;
  /** The choice that another field has decided, whatever was tapped before. */
  fixed?: string;
  /** Other fields that a new choice makes stale. */
  clears?: string[];
  /** Choices that can still be tapped, but are no longer opened on. */
  lapsed?: string[];
}

interface TogglesSpec<Item extends Toggle> extends Spec {
  choices: readonly Item[];
  initial?: string[];
}

interface NumberSpec extends Spec {
  min: number;
  max: number;
  initial?: number | undefined;
  decimals?: boolean;
}

interface TextSpec extends Spec {
  initial?: string;
  example?: string;
  /** `MAX_TEXT`, unless it is given. */
  maxLength?: number;
  /** Ready answers, so that no keyboard is needed. */
  suggestions?: string[];
}

export type Field = { changed: boolean } & (
  | (ChoiceSpec<Choice> & { kind: 'choice'; value: string })
  | (TogglesSpec<Toggle> & { kind: 'toggles'; value: string[] })
  | (NumberSpec & { kind: 'number'; value: number | undefined; optional: boolean })
  | (TextSpec & { kind: 'text'; value: string })
);

/** What one field came to, whether it was tapped or left as it was. */
export interface Picked {
  label: string;
  choices: Pick<Choice, 'id' | 'label'>[];
}

const MAX_TEXT = 80;

export class Form {
  readonly fields: Field[] = [];
  readonly picked: Record<string, Picked> = {};

  /** What was tapped or linked, with all that was taken from memory: enough to plan it again. */
  readonly settings: Values;
  private suggested: Values = {};

  constructor(
    values: Values = {},
    private readonly memory: Values = {},
  ) {
    this.settings = { ...values };
  }

  /** Settings to start from, where none was tapped, linked or remembered. */
  suggest(values: Values): void {
    this.suggested = { ...values, ...this.suggested };
  }

  /** A single choice is taken without being shown. */
  choose<Item extends Choice>(spec: ChoiceSpec<Item>): Item {
    const find = (id: unknown): Item | undefined => spec.choices.find((item) => item.id === id);
    const initial = find(spec.initial) ?? spec.choices[0];
    if (!initial) throw new Error(`${spec.label} has nothing to choose from`);
    const given = this.given(spec, (id) => !find(id) || (spec.lapsed ?? []).includes(`${id}`));
    const chosen = find(spec.fixed ?? given) ?? initial;
    this.pick(spec, [chosen]);
    if (spec.choices.length > 1) {
      this.fields.push({ ...spec, kind: 'choice', value: chosen.id, changed: chosen !== initial });
    }
    return chosen;
  }

  toggles<Item extends Toggle>(spec: TogglesSpec<Item>): Item[] {
    const given = this.given(spec);
    const ids = Array.isArray(given) ? given : (spec.initial ?? []);
    // The last one switched on wins its group.
    const byGroup = new Map<string, Item>();
    for (const id of ids) {
      const item = spec.choices.find((choice) => choice.id === id);
      if (item) byGroup.set(item.group ?? item.id, item);
    }
    const chosen = [...byGroup.values()];
    this.pick(spec, chosen);
    const value = chosen.map((item) => item.id);
    const lately = [this.memory[LATELY + spec.id]].flat();
    const choices = spec.choices.map((one) =>
      lately.includes(one.id) ? { ...one, common: true } : one,
    );
    this.fields.push({ ...spec, choices, kind: 'toggles', value, changed: value.length > 0 });
    return chosen;
  }

  number(spec: NumberSpec & { initial: number }): number {
    const initial = clamp(spec.initial, spec.min, spec.max);
    const value = this.givenNumber(spec) ?? initial;
    const changed = value !== initial;
    this.fields.push({ ...spec, kind: 'number', value, optional: false, changed });
    return value;
  }

  optionalNumber(spec: NumberSpec): number | undefined {
    const cleared = this.given(spec) === null;
    const value = cleared ? undefined : (this.givenNumber(spec) ?? spec.initial);
    const changed = value !== undefined;
    this.fields.push({ ...spec, kind: 'number', value, optional: true, changed });
    return value;
  }

  text(spec: TextSpec): string {
    const given = this.given(spec);
    const value =
      typeof given === 'string' ? given.slice(0, spec.maxLength ?? MAX_TEXT) : (spec.initial ?? '');
    this.fields.push({ ...spec, kind: 'text', value, changed: value !== '' });
    return value.trim();
  }

  /** What to keep for next time. A default is no choice, and is `null`: it may be another by then. */
  remembered(): Values {
    const kept = this.fields.filter((field) => field.remember);
    const chosen = (field: Field): Value | null =>
      (field.kind === 'choice' && field.fixed) || (this.settings[field.id] ?? null);
    const used = this.fields.filter(
      ({ kind, id, changed }) => kind === 'toggles' && changed && id in this.settings,
    );
    return Object.fromEntries([
      ...kept.map((field) => [keyOf(field), chosen(field)]),
      ...used.map(({ id, value }) => [LATELY + id, value]),
    ]);
  }

  private pick(spec: Spec, chosen: Choice[]): void {
    const choices = chosen.map(({ id, label }) => ({ id, label }));
    this.picked[spec.id] = { label: spec.label, choices };
  }

  private given(spec: Spec, hasLapsed?: (value: Value) => boolean): Value | null | undefined {
    const recalled = spec.remember ? this.memory[keyOf(spec)] : undefined;
    const holds = recalled !== undefined && recalled !== null && !hasLapsed?.(recalled);
    if (holds && !(spec.id in this.settings)) this.settings[spec.id] = recalled;
    return (spec.id in this.settings ? this.settings : this.suggested)[spec.id];
  }

  private givenNumber(spec: NumberSpec): number | undefined {
    const given = this.given(spec);
    if (typeof given !== 'number' || !Number.isFinite(given)) return undefined;
    return clamp(spec.decimals ? given : Math.round(given), spec.min, spec.max);
  }
}

function keyOf({ id, remember }: { id: string; remember?: Remember }): string {
  if (typeof remember !== 'object') return id;
  return 'per' in remember ? `${id}/${remember.per}` : OF_FIGHT + id;
}
