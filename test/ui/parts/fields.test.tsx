// @vitest-environment happy-dom

import { cleanup, fireEvent, render, screen } from '@testing-library/preact';
import { useState } from 'preact/hooks';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { CONVERSIONS } from '../../../src/rules/converter';
import { calculator } from '../../../src/rules/cyberpunk/damage/third/calculator';
import { newTable } from '../../../src/rules/registry';
import { CalculatorView } from '../../../src/ui/calc/CalculatorView';
import { ConfirmButton } from '../../../src/ui/parts/ConfirmButton';
import { NumberField } from '../../../src/ui/parts/NumberField';

afterEach(cleanup);

const table = newTable('table', 'fnff3');
const type = (label, value) => fireEvent.input(screen.getByLabelText(label), { target: { value } });
const figure = (label) => screen.getByLabelText(label).textContent;

describe('a number field', () => {
  const renderField = (props) => {
    const onChange = vi.fn();
    render(<NumberField label="REF" value={5} min={1} max={30} onChange={onChange} {...props} />);
    return onChange;
  };

  it.each(['ten', '31', '2.5', '0'])('passes nothing on for %j, and says what it takes', (text) => {
    const onChange = renderField();
    type('REF', text);
    expect(onChange).not.toHaveBeenCalled();
    expect(screen.getByRole('alert').textContent).toBe(
      'REF takes a whole number from 1 to 30. It stays 5.',
    );
  });

  it('takes digits from its own keypad, with no keyboard', () => {
    const onChange = renderField({ keypad: true });
    expect(screen.getByLabelText('REF').getAttribute('inputmode')).toBe('none');
    fireEvent.click(screen.getByLabelText('REF'));
    for (const name of ['1', '2']) fireEvent.click(screen.getByRole('button', { name }));
    expect(onChange).toHaveBeenLastCalledWith(12);
  });
});

describe('a number that is entered key by key', () => {
  function Held({ start, optional, ...props }) {
    const [value, setValue] = useState(start);
    const onClear = optional ? () => setValue(undefined) : undefined;
    return (
      <>
        <NumberField
          label="REF"
          min={1}
          max={30}
          {...{ value, onClear, ...props }}
          onChange={setValue}
        />
        <output aria-label="Held">{value}</output>
        <ConfirmButton onClick={() => setValue(undefined)}>Confirm</ConfirmButton>
      </>
    );
  }
  const button = (name) => screen.getByRole<HTMLButtonElement>('button', { name });

  it.each([
    [{ start: 10 }, ['3', '35'], '10'],
    [{ start: 10 }, ['1', ''], '10'],
    [{ start: 10 }, ['3', '35', '3', '3x'], '10'],
    [{ start: 10, optional: true }, ['1', '', '3', '35'], '10'],
    [{ optional: true }, ['3', '35'], ''],
  ])('leaves %j as it was after %j, and cannot be confirmed', (props, texts, held) => {
    render(<Held {...props} />);
    for (const text of texts) type('REF', text);
    expect(figure('Held')).toBe(held);
    expect(button('Confirm').disabled).toBe(true);

    type('REF', '7');
    expect(figure('Held')).toBe('7');
    expect(button('Confirm').disabled).toBe(false);
  });

  it('takes back a first digit from the keypad too', () => {
    render(<Held start={10} keypad />);
    fireEvent.click(screen.getByLabelText('REF'));
    for (const name of ['3', '5', 'OK']) fireEvent.click(button(name));
    expect(screen.getByRole('alert').textContent).toContain('It stays 10.');
    expect(button('Confirm').disabled).toBe(true);
  });

  it.each([
    [{ optional: true, standsFor: 3 }, 'Raise REF', '4'],
    [{ optional: true, standsFor: 3 }, 'Lower REF', '2'],
    [{ optional: true }, 'Raise REF', ''],
    [{ start: 1.1, min: 0, decimals: true }, 'Lower REF', '0.1'],
  ])('steps from %j', (props, name, held) => {
    render(<Held {...props} />);
    fireEvent.click(button(name));
    expect(figure('Held')).toBe(held);
  });

  it('reads a penalty with either sign, and steps no lower than none', () => {
    render(<Held start={0} min={0} unsigned />);
    type('REF', '-1');
    expect(figure('Held')).toBe('1');
    fireEvent.click(button('Lower REF'));
    expect(figure('Held')).toBe('0');
    expect(button('Lower REF').disabled).toBe(true);
  });
});

describe('the calculators', () => {
  it('follow a tap at once', () => {
    render(<CalculatorView calculator={calculator} table={table} />);
    expect(['To hit', 'To wound', 'To drop'].map(figure)).toEqual(['80%', '60%', '41%']);
    fireEvent.click(screen.getByLabelText('Medium'));
    expect(figure('To hit')).toBe('30%');
  });

  it('give a PF or the reason why not', () => {
    render(<CalculatorView calculator={CONVERSIONS[0]} table={table} />);
    type('Damage', '6d10 ap');
    expect(figure('PF')).toBe('16');
    type('Damage', '4d6/3d6');
    expect(screen.queryByLabelText('PF')).toBeNull();
    expect(screen.getByRole('alert').textContent).toContain('several damages');
  });

  it('layer armour both ways', () => {
    render(<CalculatorView calculator={CONVERSIONS[1]} table={table} />);
    type('SP', 'SP25, 14 ; 12');
    // Inside out: 14 over 12 is 19, and 25 over 19 is 29.
    expect(['AV', 'Layered SP'].map(figure)).toEqual(['5', '29']);
  });
});
