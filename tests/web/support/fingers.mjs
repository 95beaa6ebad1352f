// Taps at set times, so that no test depends on how fast the machine is.

/** iOS gives every tap the count of a first one. Call it before the page loads. */
export const countTapsAsIos = (page) =>
  page.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail");
    Object.defineProperty(UIEvent.prototype, "detail", {
      get() {
        return Math.min(1, get.call(this));
      },
    });
  });

export async function middleOf(page, testId) {
  const control = page.getByTestId(testId);
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The time of the last tap, in seconds. Each series starts well after the one before. */
let clock = 0;

/** Taps each point in turn. The page is told that they came `apartMs` from each other. */
export async function tapPoints(page, points, apartMs = 150) {
  const device = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: clock });
  clock = Math.max(clock + 2, Date.now() / 1000);
  for (const point of points) {
    clock += apartMs / 1000;
    await touch("touchStart", [point]);
    await touch("touchEnd", []);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
}

/** Two taps, of which the second slips a little. */
export async function doubleTap(page, testId) {
  const { x, y } = await middleOf(page, testId);
  await tapPoints(page, [
    { x, y },
    { x: x + 4, y: y + 3 },
  ]);
}
