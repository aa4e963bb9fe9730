// Owns the tree's canvas: moves the nodes and the camera smoothly, and paints when either has moved.
import type { SearchNode } from "../snapshot";
import { between, fit, focus, glide, project, steer, type Camera, type Frame } from "./camera";
import { middleOf, watchGestures } from "./gestures";
import { CELL, layOut, type Layout, type Point } from "./layout";
import { paint, type Scene } from "./paint";

const GLIDE_MS = 280;
/** With more nodes than this, frames come too slowly for gliding to look like movement. */
const MOST_GLIDING_NODES = 1500;
/** How near, in pixels, a pointer must come to the smallest mark. */
const REACH = 14;
const CORNER: Point = { x: 0, y: 0 };

/** What the camera keeps in view as the tree grows: all of it, the current node, or whatever the user chose. */
type Aim = "fit" | "follow" | "free";

export class TreeViewer {
  private scene: Scene | undefined;
  private layout: Layout = { places: new Map(), size: { x: 1, y: 1 } };
  private aim: Aim = "fit";
  private camera: Camera | undefined;
  private shown = new Map<number, Point>();
  private glideFrom = { time: -Infinity, places: this.shown, camera: undefined as Camera | undefined };
  private nextFrame: number | undefined;
  private readonly resizes = new ResizeObserver(() => this.repaint());
  private readonly themes = new MutationObserver(() => this.repaint());

  constructor(private readonly canvas: HTMLCanvasElement) {
    watchGestures(canvas, (from, to, factor) => this.steer(from, to, factor));
    this.resizes.observe(canvas);
    this.themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  }

  close() {
    this.resizes.disconnect();
    this.themes.disconnect();
    cancelAnimationFrame(this.nextFrame ?? 0);
  }

  show(scene: Scene) {
    this.scene = scene;
    this.layout = layOut(scene.snapshot.nodes, scene.board);
    this.setAim(this.aim);
  }

  setAim(aim: Aim) {
    const still =
      this.layout.places.size > MOST_GLIDING_NODES || matchMedia("(prefers-reduced-motion)").matches;
    this.aim = aim;
    this.glideFrom = { time: still ? -Infinity : performance.now(), places: this.shown, camera: this.camera };
    this.repaint();
  }

  zoom(factor: number) {
    this.steer(middleOf(this.canvas), middleOf(this.canvas), factor);
  }

  /** The id of the node nearest to a spot on the canvas, if one is within reach. */
  nodeAt(spot: Point): number | undefined {
    if (!this.camera) return undefined;
    let nearest: number | undefined;
    let least = Math.max(REACH, 1.5 * CELL * this.camera.zoom);
    for (const [id, place] of this.shown) {
      const { x, y } = project(this.camera, place);
      const distance = Math.hypot(x - spot.x, y - spot.y);
      if (distance < least) [nearest, least] = [id, distance];
    }
    return nearest;
  }

  private repaint() {
    this.nextFrame ??= requestAnimationFrame(() => {
      this.nextFrame = undefined;
      if (this.scene) this.paint(this.scene);
    });
  }

  private get frame(): Frame {
    return { tree: this.layout.size, screen: { x: this.canvas.clientWidth, y: this.canvas.clientHeight } };
  }

  private steer(from: Point, to: Point, factor: number) {
    this.aim = "free";
    this.camera &&= steer(this.camera, this.frame, from, to, factor);
    this.repaint();
  }

  private moveCamera({ snapshot }: Scene, part: number): Camera {
    if (this.aim === "free" && this.camera) return this.camera;
    const followed = this.aim === "follow" && snapshot.current && this.layout.places.get(snapshot.current.id);
    const target = followed ? focus(this.frame, followed) : fit(this.frame);
    return glide(this.glideFrom.camera ?? target, target, part);
  }

  /** A new node comes out of its parent. */
  private moveNode({ id, parent }: SearchNode, part: number): Point {
    const target = this.layout.places.get(id) ?? CORNER;
    const { places } = this.glideFrom;
    return between(places.get(id) ?? (parent && places.get(parent.id)) ?? target, target, part);
  }

  private paint(scene: Scene) {
    const pen = this.canvas.getContext("2d");
    if (!pen) return;
    const part = 1 - (1 - Math.min((performance.now() - this.glideFrom.time) / GLIDE_MS, 1)) ** 3;
    const camera = (this.camera = this.moveCamera(scene, part));
    this.shown = new Map([...scene.snapshot.nodes].map(([id, node]) => [id, this.moveNode(node, part)]));

    const { screen } = this.frame;
    this.canvas.width = Math.round(screen.x * devicePixelRatio);
    this.canvas.height = Math.round(screen.y * devicePixelRatio);
    pen.scale(devicePixelRatio, devicePixelRatio);
    const style = getComputedStyle(this.canvas);
    const values: Record<string, string> = {};
    paint({
      ...scene,
      pen,
      screen,
      zoom: camera.zoom,
      spotOf: ({ id }) => project(camera, this.shown.get(id) ?? CORNER),
      theme: (name) => (values[name] ??= style.getPropertyValue(`--${name}`)),
    });
    if (part < 1) this.repaint();
  }
}
