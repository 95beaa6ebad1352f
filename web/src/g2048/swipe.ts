import type { Direction } from "@wasm/g2048";
import { useRef } from "preact/hooks";

const SHORTEST_SWIPE_PX = 24;

function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? "left" : "right";
  return dy < 0 ? "up" : "down";
}

/**
 * Handlers for an element that is held down, then swiped. A swipe counts once, as soon as it is long
 * enough.
 */
export function useSwipe(onPress: () => void, onSwipe: (direction: Direction) => void) {
  const start = useRef<PointerEvent | null>(null);
  const end = () => {
    start.current = null;
  };
  return {
    onPointerDown(event: PointerEvent & { currentTarget: Element }) {
      onPress();
      // A second finger means a pinch.
      start.current = event.isPrimary && event.button === 0 ? event : null;
      if (start.current) event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove({ pointerId, clientX, clientY }: PointerEvent) {
      if (start.current?.pointerId !== pointerId) return;
      const dx = clientX - start.current.clientX;
      const dy = clientY - start.current.clientY;
      if (Math.hypot(dx, dy) < SHORTEST_SWIPE_PX) return;
      end();
      onSwipe(directionOf(dx, dy));
    },
    onPointerUp: end,
    onPointerCancel: end,
  };
}
