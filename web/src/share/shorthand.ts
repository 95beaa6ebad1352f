// A record's bytes, as an outline and one large number. Deflate alone spends some 20 bytes on a turn
// with its rolls, and this 5. It knows no rule and mends nothing: the same bytes come back.
//
// The outline has a line for each field of a turn, with the wordings that it takes in this record,
// then the record with a mark for each turn and each round's id. The number has a digit for each
// choice in those turns, whose base is the number of options. Texts hold one byte a character.
//
// Links that were sent depend on all of this. To change any of it, add a version in link.ts.
import { keepsOf, rollsAfter } from "./dice-choices";

export interface Shorthand {
  outline: string;
  /** Big-endian. Empty where the outline is the record itself. */
  number: string;
}

const TURN_MARK = "\x01";
const ROUND_MARK = "\x02";
const SEPARATOR = "|";

/** More than any game has. Reading a turn takes longer as the number grows. */
const MOST_TURNS = 2000;
export const MOST_NUMBER_BYTES = 10 * MOST_TURNS;

/** A turn as the core lays it out, less its player. */
const TURN =
  /(?:"dice": \[([1-6, ]{13})\], )?"challenge": "(\w{1,64})"((?:, "column": \d)?(?:, "struck": true)?), "score": (\d{1,4})(?:, "rolls": \[((?:\{ [^{}]{1,60} \}(?:, )?){1,3})\])?/g;

const roundStart = (round: number) => `{ "id": ${round}, "results": [`;

/** `dice` is empty for a typed score, and else a roll, then each keep and the roll after it. */
interface Turn {
  /** The box, the column, the score, and how many `dice` there are, with "r" if they are rolls. */
  fields: string[];
  dice: string[];
}

const FIELDS = 4;

const facesIn = (list: string) => list.replace(/\D/g, "");

function readTurn([, last, box = "", column = "", score = "", rolls]: RegExpMatchArray): Turn {
  const dice = (rolls?.match(/\[.*?\]/g) ?? (last ? [last] : [])).map(facesIn);
  return { fields: [box, column, score, `${dice.length}${rolls ? "r" : ""}`], dice };
}

function writeTurn({ fields: [box, column, score, shape], dice }: Turn): string {
  const lists = dice.map((faces) => `[${[...faces].join(", ")}]`);
  const last = lists.length > 0 ? `"dice": ${lists.at(-1)}, ` : "";
  const rolls = lists.map((list, place) =>
    place % 2 === 0 ? `{ "dice": ${list}` : `, "keep": ${list} }, `,
  );
  const end = shape?.endsWith("r") ? `, "rolls": [${rolls.join("")} }]` : "";
  return `${last}"challenge": "${box}"${column}, "score": ${score}${end}`;
}

const optionsAfter = (dice: string[]) =>
  dice.length % 2 === 0 ? rollsAfter(dice.at(-1) ?? "") : keepsOf(dice.at(-1) ?? "");

interface Digit {
  value: number;
  base: number;
}

const digitFor = (chosen: string, options: string[] = []): Digit => ({
  value: options.indexOf(chosen),
  base: options.length,
});

const diceDigits = ({ dice }: Turn) =>
  dice.map((faces, place) => digitFor(faces, optionsAfter(dice.slice(0, place))));

function bytesOf(digits: Digit[]): string {
  let number = digits.reduceRight(
    (rest, { value, base }) => rest * BigInt(base) + BigInt(value),
    0n,
  );
  let bytes = "";
  do {
    bytes = String.fromCharCode(Number(number & 255n)) + bytes;
    number >>= 8n;
  } while (number > 0n);
  return bytes;
}

/** A turn that is laid out otherwise, or whose rolls cannot be, stays in the outline as it is. */
export function shorten(record: string): Shorthand {
  const turns: (Turn & { digits: Digit[] })[] = [];
  let round = 1;
  const marked = record
    .replace(TURN, (...match) => {
      const turn = readTurn(match as RegExpMatchArray);
      if (turns.length === MOST_TURNS || writeTurn(turn) !== match[0]) return match[0];
      const digits = diceDigits(turn);
      if (turn.dice.length > 5 || digits.some(({ value }) => value < 0)) return match[0];
      turns.push({ ...turn, digits });
      return TURN_MARK;
    })
    .replace(/\{ "id": \d+, "results": \[/g, (start) => {
      if (start !== roundStart(round)) return start;
      round++;
      return ROUND_MARK;
    });
  const wordings = Array.from({ length: FIELDS }, (_, field) =>
    [...new Set(turns.map(({ fields }) => fields[field] ?? ""))].sort(),
  );
  const outline = `${wordings.map((list) => list.join(SEPARATOR)).join("\n")}\n${marked}`;
  const hasMarks = record.includes(TURN_MARK) || record.includes(ROUND_MARK);
  if (hasMarks || outline.length >= record.length) return { outline: record, number: "" };
  const digits = turns.flatMap(({ fields, digits }) => [
    ...fields.map((wording, field) => digitFor(wording, wordings[field])),
    ...digits,
  ]);
  return { outline, number: bytesOf(digits) };
}

/** Takes one digit off the number at each call, and gives the option that it names. */
function chooser(bytes: string) {
  let number = [...bytes].reduce((high, byte) => (high << 8n) + BigInt(byte.charCodeAt(0)), 0n);
  return (options: string[] = []): string => {
    const base = BigInt(options.length);
    const chosen = options[Number(number % base)];
    number /= base;
    if (chosen === undefined) throw new Error("no such option");
    return chosen;
  };
}

/**
 * The record again, up to one byte past `most`, which is enough for the core to refuse it. Throws
 * where `shorten` cannot have made its input.
 */
export function expand({ outline, number }: Shorthand, most: number): string {
  if (!number || outline.length > most) return outline.slice(0, most + 1);
  const head = outline.split("\n", FIELDS);
  const wordings = head.map((line) => line.split(SEPARATOR));
  const choose = chooser(number);
  const nextTurn = (): Turn => {
    const fields = Array.from({ length: FIELDS }, (_, field) => choose(wordings[field]));
    const dice: string[] = [];
    while (dice.length < Number(fields.at(-1)?.[0])) dice.push(choose(optionsAfter(dice)));
    return { fields, dice };
  };
  let record = "";
  let turns = 0;
  let rounds = 0;
  for (const character of outline.slice(head.join("\n").length + 1)) {
    if (character === ROUND_MARK) record += roundStart(++rounds);
    else if (character !== TURN_MARK) record += character;
    else if (++turns <= MOST_TURNS) record += writeTurn(nextTurn());
    else throw new Error("too many turns");
    if (record.length > most) break;
  }
  return record.slice(0, most + 1);
}
