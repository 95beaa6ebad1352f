// What does not fit, in any engine: `page` is anything that can `evaluate` a function in the page.

/** The page itself, and anything in it, that scrolls sideways. */
export const sidewaysScroll = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("*:not(svg *, input, textarea)")]
      .filter(
        (element) =>
          element === document.documentElement ||
          /auto|scroll/.test(getComputedStyle(element).overflowX),
      )
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => `${element.cloneNode().outerHTML} is ${element.scrollWidth} px wide`),
  );

/** Text that reaches out of the window, or out of a box that holds it, with no ellipsis. */
function spilledText() {
  const faults = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    if (!data.trim() || parentElement.closest(".visually-hidden, svg, select, textarea")) continue;
    range.selectNodeContents(texts.currentNode);
    const { left, right, width } = range.getBoundingClientRect();
    for (let box = parentElement; box && width > 0; box = box.parentElement) {
      const { display, textOverflow } = getComputedStyle(box);
      if (textOverflow === "ellipsis") break;
      if (display === "inline" || display === "contents") continue;
      const edges = box.getBoundingClientRect();
      if (left > edges.left - 1 && right < edges.right + 1) continue;
      faults.push(`"${data}" spills out of ${box.cloneNode().outerHTML}`);
      break;
    }
  }
  return faults;
}

/** Ordinary words that go on on the next line. The page breaks those that have no room. */
function brokenWords() {
  const faults = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (node.parentElement.closest(".visually-hidden, code, pre")) continue;
    for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
      if (!/^[\p{Script=Latin}\d’'.,:]{2,16}$/u.test(word)) continue;
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const parts = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (parts.some(({ top }) => top > parts[0].top + 2)) faults.push(`"${word}" is broken`);
    }
  }
  return faults;
}

/** Names of five letters or fewer that lose some to an ellipsis. Longer ones may. */
function cutNames() {
  const range = document.createRange();
  const isCut = (name) => {
    range.selectNodeContents(name);
    return range.getBoundingClientRect().width > name.getBoundingClientRect().width + 0.1;
  };
  return [...document.querySelectorAll(".player-name bdi")]
    .filter((name) => /^\p{L}{1,5}$/u.test(name.textContent) && isCut(name))
    .map((name) => `"${name.textContent}" is cut`);
}

/** Text that spills, breaks or is cut. */
export async function overflows(page) {
  const faults = [];
  for (const check of [spilledText, brokenWords, cutNames])
    faults.push(...(await page.evaluate(check)));
  return faults;
}
