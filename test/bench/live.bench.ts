// A referee and a player in the sample fight, through the built-in relay.
import { expect, goLive, joinAsVesper, seat } from '../browser/support/live';
import { offlineReady } from '../browser/support/phone';
import { button, clickDeliberately, tap } from '../browser/support/taps';
import { startRelay } from '../support/relays';
import { report, test } from './beside';
import { sample, spreadBeside, timeTap, timeTapOn } from './measure';

const WHOSE_GO = '[aria-label="Whose go"]';
const PENALTY = '[aria-label="Wound penalty"]';
const ROSTER = '.roster';

/** Each sample is undone, and the next waits for the phones to fall quiet. */
async function reportAcross(label, target, own, other) {
  const pairs = await sample(async () => {
    const times = await timeTapOn(target, [[target.page(), own], other]);
    await tap(target.page(), 'Undo');
    await target.page().waitForTimeout(500);
    return times;
  });
  const [here, there] = [0, 1].map((phone) => pairs.map((times) => times[phone]));
  console.log(`  ${label}: ${spreadBeside(there, here)}`);
}

test('taps at a live table', async ({ page: referee, context, emptyPage }) => {
  await clickDeliberately(context);
  const relay = await startRelay('built-in');
  await referee.goto(`http://127.0.0.1:${relay.port}/#/fight`);
  await tap(referee, 'Sample fight');
  const player = await joinAsVesper(referee, await goLive(referee));
  await tap(referee, 'Give the paper seat to the phone');
  await expect(seat(referee, 'Vesper')).toHaveCount(1);
  await Promise.all([referee, player].map(offlineReady));

  const [next, box] = [button(referee, /^Next/), button(player, 'Box 1')];
  await reportAcross('Next, on the player’s phone', next, ROSTER, [player, WHOSE_GO]);
  await reportAcross('A box, on the referee’s phone', box, PENALTY, [referee, ROSTER]);
  await report('Next, while live', referee, emptyPage, () => timeTap(next, ROSTER));
  await report('A box, while live', player, emptyPage, () => timeTap(box, PENALTY));
  await player.context().close();
  await relay.stop();
});
