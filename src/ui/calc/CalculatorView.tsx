import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Calculator } from '../../rules/contracts/guide';
import type { Table } from '../../rules/contracts/table';
import { Form, type Values } from '../../rules/core/form';
import { Fields } from '../parts/Fields';
import { Figures } from '../parts/Figures';
import { Forecast, Outlook } from '../parts/Forecast';

/** The odds stay in view while the numbers under them are changed. */
export function CalculatorView({
  calculator,
  table,
}: {
  calculator: Calculator;
  table: Table;
}): VNode {
  const [values, setValues] = useState<Values>({});
  const form = new Form(values);
  const { odds, verdict, figures, problem, ...forecast } = calculator.calculate(form, table);
  return (
    <>
      {(odds || verdict) && (
        <div class="card pinned">
          <Outlook odds={odds} verdict={verdict} />
        </div>
      )}
      <Fields fields={form.fields} values={values} onChange={setValues} />
      {problem && (
        <p class="fault" role="alert">
          {problem}
        </p>
      )}
      {figures && <Figures figures={figures} />}
      <Forecast {...forecast} />
    </>
  );
}
