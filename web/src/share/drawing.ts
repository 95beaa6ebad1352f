// The result as a picture: the headline on the baize, and the ranking on a sheet of paper. Its
// colours and fonts are the page's.
import { playerColour } from "../ui/PlayerName";
import type { Result } from "./result";

// In pixels.
const WIDTH = 1080;
const MARGIN = 56;
const INSET = 40;
const HEADLINE = { size: 68, step: 82, lines: 3, top: 168 };
const FOOT = { size: 32, step: 44, lines: 2 };

type Pen = CanvasRenderingContext2D;

/** The value of a custom property, where the canvas stands in the page. */
const token = (pen: Pen, name: string) => getComputedStyle(pen.canvas).getPropertyValue(name);

function setFont(pen: Pen, font: string, family: "--sans" | "--serif", colour: string) {
  pen.font = `${font} ${token(pen, family)}`;
  pen.fillStyle = token(pen, colour);
}

/** Letters as a reader counts them: an accent or an emoji's parts stay with theirs. */
const lettersOf = (text: string) =>
  text.match(/\p{RI}\p{RI}|.(?:[\p{M}\p{EMod}]|\u200d.)*/gu) ?? [];

/** The longest start of `text` that fits. */
function startOf(pen: Pen, text: string, room: number): string {
  let start = "";
  for (const letter of lettersOf(text)) {
    if (start && pen.measureText(start + letter).width > room) break;
    start += letter;
  }
  return start;
}

function cut(pen: Pen, text: string, room: number): string {
  if (pen.measureText(text).width <= room) return text;
  return `${startOf(pen, text, room - pen.measureText("…").width).trimEnd()}…`;
}

/** It breaks at spaces where it can, and cuts the last of `most` lines. */
function wrap(pen: Pen, text: string, room: number, most: number): string[] {
  const start = startOf(pen, text, room);
  if (start === text || most === 1) return text ? [cut(pen, text, room)] : [];
  const space = text.lastIndexOf(" ", start.length);
  const line = space > 0 ? text.slice(0, space) : start;
  return [line, ...wrap(pen, text.slice(line.length).trimStart(), room, most - 1)];
}

function box(pen: Pen, colour: string, x: number, y: number, w: number, h: number, radius = 0) {
  pen.fillStyle = token(pen, colour);
  pen.beginPath();
  pen.roundRect(x, y, w, h, radius);
  pen.fill();
}

const disc = (pen: Pen, colour: string, x: number, y: number, radius: number) =>
  box(pen, colour, x - radius, y - radius, 2 * radius, 2 * radius, radius);

function drawBaize(pen: Pen) {
  const { height } = pen.canvas;
  const light = pen.createRadialGradient(0.7 * WIDTH, 200, 0, 0.7 * WIDTH, 200, WIDTH);
  light.addColorStop(0, token(pen, "--felt-lit"));
  light.addColorStop(1, token(pen, "--felt"));
  pen.fillStyle = light;
  pen.fillRect(0, 0, WIDTH, height);
  box(pen, "--brass-rail", 0, height - 10, WIDTH, 10);
}

function drawMasthead(pen: Pen, facts: string) {
  const middle = MARGIN + 32;
  pen.save();
  pen.translate(MARGIN + 32, middle);
  pen.rotate(-0.17);
  box(pen, "--on-felt", -30, -30, 60, 60, 13);
  for (const step of [-15, 0, 15]) {
    disc(pen, "--felt", step, step, 6);
    disc(pen, "--felt", step, -step, 6);
  }
  pen.restore();
  setFont(pen, "700 48px", "--serif", "--on-felt");
  pen.fillText("Yam’s", MARGIN + 84, middle);
  setFont(pen, "32px", "--sans", "--on-felt-soft");
  pen.textAlign = "right";
  pen.fillText(cut(pen, facts, WIDTH - 2 * MARGIN - 270), WIDTH - MARGIN, middle);
  pen.textAlign = "left";
}

function drawPlayerDot(pen: Pen, id: number, x: number, y: number, radius: number) {
  for (const [name, value] of Object.entries(playerColour(id))) {
    pen.canvas.style.setProperty(name, String(value));
  }
  disc(pen, "--player", x, y, radius);
  if (Number(token(pen, "--hollow"))) disc(pen, "--paper", x, y, 0.55 * radius);
}

function drawRow(pen: Pen, row: Result["rows"][number], middle: number, height: number) {
  const size = Math.round(0.42 * height);
  const badge = 0.3 * height;
  const left = MARGIN + INSET;
  const nameLeft = left + 2 * badge + 1.3 * size;
  let right = WIDTH - left;

  disc(pen, row.won ? "--brass" : "--paper-shade", left + badge, middle, badge);
  setFont(pen, `700 ${0.7 * size}px`, "--sans", row.won ? "--on-brass" : "--text");
  pen.textAlign = "center";
  pen.fillText(String(row.rank), left + badge, middle + 1);

  pen.textAlign = "right";
  setFont(pen, `700 ${1.15 * size}px`, "--serif", "--text");
  pen.fillText(row.total, right, middle);
  right -= pen.measureText(row.total).width + 24;
  setFont(pen, `${0.65 * size}px`, "--sans", "--text-soft");
  pen.fillText(row.note, right, middle);
  right -= pen.measureText(row.note).width + 12;

  pen.textAlign = "left";
  drawPlayerDot(pen, row.player.id, nameLeft - 0.55 * size, middle, 0.25 * size);
  setFont(pen, `600 ${size}px`, "--sans", "--text");
  pen.fillText(cut(pen, row.player.name, right - nameLeft), nameLeft, middle);
}

/** The canvas must be in the page. It takes the height that the result needs. */
export function drawResult(canvas: HTMLCanvasElement, { headline, facts, rows, warning }: Result) {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const room = WIDTH - 2 * MARGIN;
  const setHeadlineFont = () => setFont(pen, `700 ${HEADLINE.size}px`, "--serif", "--on-felt");
  const setFootFont = () => setFont(pen, `600 ${FOOT.size}px`, "--sans", "--brass");
  setHeadlineFont();
  const headLines = wrap(pen, headline, room, HEADLINE.lines);
  setFootFont();
  const footLines = wrap(pen, warning, room, FOOT.lines);
  const rowHeight = rows.length > 8 ? 80 : 116;
  const sheetTop = HEADLINE.top + headLines.length * HEADLINE.step + 36;
  const sheetHeight = rows.length * rowHeight + 32;
  const footTop = sheetTop + sheetHeight + 24;

  canvas.width = WIDTH;
  canvas.height = footTop + footLines.length * FOOT.step + MARGIN - 14;
  pen.textBaseline = "middle";
  drawBaize(pen);
  drawMasthead(pen, facts);
  setHeadlineFont();
  for (const [place, line] of headLines.entries()) {
    pen.fillText(line, MARGIN, HEADLINE.top + (place + 0.5) * HEADLINE.step);
  }
  box(pen, "--paper", MARGIN, sheetTop, room, sheetHeight, 28);
  for (const [place, row] of rows.entries()) {
    const top = sheetTop + 16 + place * rowHeight;
    if (place > 0) box(pen, "--rule", MARGIN + INSET, top - 1, room - 2 * INSET, 2);
    drawRow(pen, row, top + rowHeight / 2, rowHeight);
  }
  setFootFont();
  for (const [place, line] of footLines.entries()) {
    pen.fillText(line, MARGIN, footTop + (place + 0.5) * FOOT.step);
  }
}
