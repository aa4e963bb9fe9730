// Turns dragging, pinching, the wheel and keys into one kind of movement.
import { between } from "./camera";
import type { Point } from "./layout";

/** What was at `from` should now be at `to`, and larger by `factor`. */
export type Steer = (from: Point, to: Point, factor: number) => void;

const KEY_STEP = 60;
const KEYS: Record<string, [across: number, down: number, factor: number]> = {
  ArrowLeft: [1, 0, 1],
  ArrowRight: [-1, 0, 1],
  ArrowUp: [0, 1, 1],
  ArrowDown: [0, -1, 1],
  "+": [0, 0, 1.5],
  "=": [0, 0, 1.5],
  "-": [0, 0, 1 / 1.5],
};

export const middleOf = (element: Element): Point => ({
  x: element.clientWidth / 2,
  y: element.clientHeight / 2,
});

export function watchGestures(element: HTMLElement, steer: Steer): void {
  const pointers = new Map<number, Point>();
  const spot = (event: MouseEvent) => ({ x: event.offsetX, y: event.offsetY });
  const apart = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y) || 1;

  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spot(event));
  };
  element.onlostpointercapture = (event) => pointers.delete(event.pointerId);
  element.onpointermove = (event) => {
    const [from, to] = [pointers.get(event.pointerId), spot(event)];
    if (!from) return;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    if (other)
      steer(between(from, other, 0.5), between(to, other, 0.5), apart(to, other) / apart(from, other));
    else steer(from, to, 1);
  };
  element.ondblclick = (event) => steer(spot(event), spot(event), 2.5);
  element.onwheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    steer(spot(event), spot(event), 2 ** (-pixels / 300));
  };
  element.onkeydown = (event) => {
    const action = KEYS[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const from = middleOf(element);
    steer(from, { x: from.x + action[0] * KEY_STEP, y: from.y + action[1] * KEY_STEP }, action[2]);
  };
}
