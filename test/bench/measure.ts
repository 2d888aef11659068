export const RUNS = Number(process.env.BENCH_RUNS ?? 20);
const SLOWDOWN = 4;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

export function percentile(samples, share) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.ceil(share * sorted.length) - 1];
}

export const median = (samples) => percentile(samples, 0.5);
export const ms = (time) => `${Math.round(time)} ms`;
export const ratio = (ours, theirs) =>
  `${ms(median(ours))} against ${ms(median(theirs))}: ${(median(ours) / median(theirs)).toFixed(2)}×`;
export const spreadOf = (samples) =>
  `${Math.round(median(samples))} / ${Math.round(percentile(samples, 0.95))}`;

/** The median and the 95th percentile, each also as a multiple of the other page's. */
export function spreadBeside(ours, theirs) {
  const times = (share) => (percentile(ours, share) / percentile(theirs, share)).toFixed(1);
  return `${spreadOf(ours)} against ${spreadOf(theirs)} ms: ${times(0.5)}× / ${times(0.95)}×`;
}

export async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return session;
}

/** A slowed page keeps a core busy even when idle, which would slow the page beside it too. */
async function whileSlowed(pages, measure) {
  const sessions = await Promise.all(pages.map(slowDown));
  await settle(pages[0]);
  const times = await measure();
  for (const session of sessions) {
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await session.detach();
  }
  return times;
}

/**
 * From navigation, in a new tab, to the frame that shows the result of a tap. `button` is tapped as
 * soon as it has been drawn, and the result is a change in what `watched` says.
 */
export async function timeStart(context, url, { button, watched, isCold = false }) {
  const page = await context.newPage();
  const session = await slowDown(page);
  if (isCold) {
    await session.send('Network.enable');
    await session.send('Network.clearBrowserCache');
    await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  }
  await page.addInitScript(
    ([name, selector]) => {
      const afterFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const until = (isSo) =>
        new Promise((resolve) => {
          const watcher = new MutationObserver(() => isSo() && resolve(watcher.disconnect()));
          watcher.observe(document, { childList: true, subtree: true, characterData: true });
        }).then(afterFrame);
      const find = () =>
        [...document.querySelectorAll('button')].find(
          (one) => (one.ariaLabel ?? one.textContent) === name,
        );
      const shown = () => document.querySelector(selector)?.textContent;

      window.usable = until(find).then(async () => {
        const [drawn, before] = [performance.now(), shown()];
        find().click();
        await until(() => shown() !== before);
        return { drawn, tapped: performance.now() };
      });
    },
    [button, watched],
  );
  await page.goto(url, { waitUntil: 'commit' });
  const time = await page.evaluate(() => window.usable);
  await page.close();
  return time;
}

/** From a click to the end of the frame in which the text of `watched` has changed, on screen. */
export async function timeTap(target, watched) {
  const [time] = await timeTapOn(target, [[target.page(), watched]]);
  return time;
}

/** The same for each of several `[page, watched]`, all slowed at once. They share the clock. */
export function timeTapOn(target, views) {
  return whileSlowed(
    views.map(([page]) => page),
    async () => {
      const watches = await Promise.all(
        views.map(([page, watched]) => page.evaluateHandle(watch, watched)),
      );
      const started = await target.evaluate((element) => {
        const now = performance.timeOrigin + performance.now();
        element.dispatchEvent(new MouseEvent('click', { bubbles: true }));
        return now;
      });
      const ends = await Promise.all(watches.map((one) => one.evaluate(({ drawn }) => drawn)));
      return ends.map((end) => end - started);
    },
  );
}

/** Runs in the page. */
function watch(selector) {
  const shown = () =>
    [...document.querySelectorAll(`.route:not([hidden]) ${selector}`)]
      .map((part) => part.textContent)
      .join();
  const before = shown();
  const drawn = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (shown() === before || shown() === '') return;
      watcher.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.timeOrigin + performance.now());
        port2.postMessage('');
      });
    });
    watcher.observe(document.body, {
      childList: true,
      subtree: true,
      characterData: true,
      attributes: true,
    });
  });
  return { drawn };
}

/** What a start taps first, on each page. */
export const FIRST_TAPS = {
  play: { button: 'Box 1', watched: 'output[aria-label="Wound penalty"]' },
  welcome: { button: 'Sample character', watched: 'output[aria-label="Reaction"]' },
  empty: { button: 'Raise', watched: 'output' },
};

export function startRatios(ours, theirs) {
  const of = (part) => ratio(...[ours, theirs].map((starts) => starts.map((one) => one[part])));
  return `to the first tap's result ${of('tapped')}; to the first screen ${of('drawn')}`;
}

/** Nobody taps again within a quarter of a second. */
const settle = (page) => page.waitForTimeout(250);

export async function sample(measureOnce, runs = RUNS) {
  const samples = [];
  for (let run = 0; run < runs; run++) samples.push(await measureOnce(run));
  return samples;
}

/** Alternates between the two, so that a busy moment slows both. */
export async function sampleBoth(first, second) {
  const pairs = await sample(async () => [await first(), await second()]);
  return [pairs.map(([one]) => one), pairs.map(([, other]) => other)];
}
