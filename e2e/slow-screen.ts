/**
 * Runs in the page, and gives it a screen of at most 20 Hz. Without a graphics card the frames of a
 * playing scene are half of what a test costs, and a run is equally fast on every screen.
 */
export function slowScreen() {
  const PERIOD_MS = 50;
  const nextRefresh = requestAnimationFrame;
  const waiting = new Map<number, FrameRequestCallback>();
  let [requests, lastRefresh, isDue] = [0, -Infinity, false];

  function refresh(time: number) {
    [lastRefresh, isDue] = [time, false];
    for (const [request, callback] of [...waiting]) if (waiting.delete(request)) callback(time);
  }

  window.requestAnimationFrame = (callback) => {
    if (!isDue) setTimeout(() => nextRefresh(refresh), lastRefresh + PERIOD_MS - performance.now());
    isDue = true;
    waiting.set(++requests, callback);
    return requests;
  };
  window.cancelAnimationFrame = (request) => void waiting.delete(request);
}
