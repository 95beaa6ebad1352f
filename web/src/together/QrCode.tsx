import { encode } from "uqr";
import { text } from "./messages";

/** Black on white in any theme, as cameras expect. */
export function QrCode({ link }: { link: string }) {
  const { size, data } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={text().qrCode}
      data-testid="qr-code"
    >
      <path d={squares.join("")} />
    </svg>
  );
}
