import type { ComponentChildren } from "preact";
import { text } from "./messages";

/** Each face's pips, as cells of a 3 × 3 square in reading order. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const FACES = PIPS.map((_, index) => index + 1);

/** From one die's left edge to the next one's, where a die is 100 wide. */
const PITCH = 112;

const centreOf = (cell: number) => ({
  cx: 27 + 23 * (cell % 3),
  cy: 24.5 + 23 * Math.floor(cell / 3),
});

function Face({ face, cells }: { face: number; cells: number[] }) {
  const ace = face === 1;
  return (
    <g id={`die-face-${face}`}>
      <use href="#die-face-0" />
      {cells.map((cell) => (
        <circle
          key={cell}
          {...centreOf(cell)}
          r={ace ? 13 : 9.2}
          fill={ace ? "url(#die-ace)" : "url(#die-pip)"}
        />
      ))}
    </g>
  );
}

/** A pip is a hollow: the light falls on its lower wall. */
const Hollow = ({ id, lit, shaded }: { id: string; lit: string; shaded: string }) => (
  <radialGradient id={id} cx=".6" cy=".75" r=".7">
    <stop stop-color={lit} />
    <stop offset=".8" stop-color={shaded} />
  </radialGradient>
);

/** The drawings that every die on the page refers to. The frame holds them once. */
export function DieArtwork() {
  return (
    <svg class="die-artwork" aria-hidden="true">
      <defs>
        <radialGradient id="die-ivory" cx=".35" cy=".25" r=".95">
          <stop offset=".3" stop-color="#fffefa" />
          <stop offset="1" stop-color="#ebe2cc" />
        </radialGradient>
        <Hollow id="die-pip" lit="#454d5c" shaded="#10141b" />
        <Hollow id="die-ace" lit="#e0483c" shaded="#9c1a14" />
        <g id="die-face-0">
          <rect class="die-edge" x="1" y="1" width="98" height="98" rx="21" />
          <rect x="2.5" y="2" width="95" height="91" rx="19.5" fill="url(#die-ivory)" />
        </g>
        {PIPS.map((cells, index) => (
          <Face key={cells} face={index + 1} cells={cells} />
        ))}
      </defs>
    </svg>
  );
}

interface DieProps {
  /** From 1 to 6, or 0 for a blank die. */
  face: number;
  /** Hides it from screen readers, as inside a button that has its own label. */
  decorative?: boolean;
}

/** One die, as large as the CSS property `--die`. */
export const Die = ({ face, decorative }: DieProps) => (
  <svg
    class="die"
    viewBox="0 0 100 100"
    role="img"
    aria-label={text().die(face)}
    aria-hidden={decorative}
  >
    <use href={`#die-face-${face}`} />
  </svg>
);

interface DiceProps {
  faces: number[];
  /** For each die, whether it is kept. The others are dimmed. */
  kept?: boolean[];
}

function Row({ faces, kept, children }: DiceProps & { children: ComponentChildren }) {
  if (faces.length === 0) return null;
  const keptFaces = faces.filter((_, index) => kept?.[index]);
  const label = [text().dice(faces.join(" "))];
  if (keptFaces.length > 0) label.push(text().kept(keptFaces.join(" ")));
  return (
    <svg
      class="dice"
      viewBox={`0 0 ${(faces.length - 1) * PITCH + 100} 100`}
      role="img"
      aria-label={label.join(", ")}
      style={{ "--count": faces.length }}
    >
      {children}
    </svg>
  );
}

/** A row of dice, as high as `--die`, that shrinks to the room it has. */
export const Dice = ({ faces, kept }: DiceProps) => (
  <Row faces={faces} kept={kept}>
    {faces.map((face, index) => (
      <g key={index} transform={`translate(${index * PITCH})`}>
        <use href={`#die-face-${face}`} class={kept && !kept[index] ? "rerolled" : undefined} />
        {kept?.[index] && <rect class="kept" width="100" height="100" rx="22" />}
      </g>
    ))}
  </Row>
);

/** The same without shading, in a tenth of the elements, for the many rows of a card or a list. */
export function SmallDice({ faces }: { faces: number[] }) {
  const path = (draw: (face: number, left: number) => string) =>
    faces.map((face, index) => draw(face, index * PITCH)).join("");
  const body = (_: number, left: number) =>
    `M${left + 22} 2h56q20 0 20 20v52q0 20-20 20h-56q-20 0-20-20v-52q0-20 20-20z`;
  // A stroke of no length, with round ends, is a dot.
  const pips = (face: number, left: number) =>
    (PIPS[face - 1] ?? [])
      .map(centreOf)
      .map(({ cx, cy }) => `M${left + cx} ${cy}h0`)
      .join("");
  return (
    <Row faces={faces}>
      <path class="die-edge" d={path(body)} transform="translate(0 5)" />
      <path class="die-body" d={path(body)} />
      <path class="die-pips" d={path((face, left) => (face === 1 ? "" : pips(face, left)))} />
      <path class="die-pips ace" d={path((face, left) => (face === 1 ? pips(face, left) : ""))} />
    </Row>
  );
}
