import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  type Belongings,
  MONEY,
  moneyWords,
  type Payment,
  readAmounts,
  withPayment,
} from '../../rules/common/belongings';
import { newId } from '../../store/random';
import { Button } from '../parts/Button';
import { EntryField } from '../parts/EntryField';
import { NumberField } from '../parts/NumberField';
import type { Edit } from './sheet-form';
import './belongings.css';

interface Props<Owner extends Belongings> {
  sheet: Owner;
  edit: Edit<Owner>;
}

export function MoneyCard<Owner extends Belongings>({ sheet, edit }: Props<Owner>): VNode {
  const pay = (amount: number, note: string): void => {
    const payment = { id: newId(), amount, note };
    edit(`money: ${moneyWords(amount, 'always')}`, (stored) => withPayment(stored, payment));
  };
  return (
    <section class="card money" aria-label="Cash and payments">
      <NumberField
        label="Money"
        value={sheet.money}
        {...MONEY}
        onChange={(money) => edit('money', (stored) => ({ ...stored, money }))}
      />
      <NewPayment onPay={pay} />
      {sheet.payments.length > 0 && <History payments={sheet.payments} />}
    </section>
  );
}

/** An amount with a sign is sent by Enter. One without waits to be told which way it goes. */
function NewPayment({ onPay }: { onPay: (amount: number, note: string) => void }): VNode {
  const [typed, setTyped] = useState('');
  const [note, setNote] = useState('');
  const [refused, setRefused] = useState<string>();
  const amounts = readAmounts(typed);
  const send = (amount: number | undefined): void => {
    setRefused(amount === undefined ? typed : undefined);
    if (amount === undefined) return;
    onPay(amount, note.trim());
    setTyped('');
    setNote('');
  };
  const sendSigned = (event: Event): void => {
    event.preventDefault();
    send(amounts.length === 1 ? amounts[0] : undefined);
  };
  const way = (label: string, sign: number): VNode => {
    const amount = amounts.find((one) => Math.sign(one) === sign);
    return (
      <Button disabled={amounts.length > 0 && !amount} onClick={() => send(amount)}>
        {label}
      </Button>
    );
  };
  return (
    <form class="new-line adding" onSubmit={sendSigned}>
      <EntryField label="Amount" example="−475" value={typed} onChange={setTyped} />
      <EntryField label="What for" example="Rent" value={note} onChange={setNote} />
      {refused === typed && (
        <p class="fault" role="alert">
          {amounts.length > 0
            ? 'Start the amount with − or +, or tap Pay or Receive.'
            : 'Amount takes a whole number, such as −475 or +1,200.'}
        </p>
      )}
      <div class="buttons">
        {way('Pay', -1)}
        {way('Receive', 1)}
      </div>
      <button type="submit" hidden />
    </form>
  );
}

const LATEST = 3;

function History({ payments }: { payments: Payment[] }): VNode {
  const [isWhole, setWhole] = useState(false);
  const shown = (isWhole ? payments : payments.slice(-LATEST)).toReversed();
  return (
    <>
      <ol class="payments" aria-label="Payments, latest first">
        {shown.map(({ id, amount, note }) => (
          <li key={id}>
            <span dir="auto">{note || (amount < 0 ? 'Paid' : 'Received')}</span>{' '}
            <b class="display">{moneyWords(amount, 'always')}</b>
          </li>
        ))}
      </ol>
      {payments.length > LATEST && (
        <Button look="quiet" expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Only the latest' : `All ${payments.length} payments`}
        </Button>
      )}
    </>
  );
}
