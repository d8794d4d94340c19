// The part of the map that is in the frame. Its scale is the pixels to a square.

import { computed, signal } from "@preact/signals";
import { pointer, select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { clamp } from "../../shared/numbers";
import { around, type Box, contains, middle, type Point } from "./geometry";

const SCALES = { least: 17, readable: 32, tappable: 44, roomy: 72, largest: 160 };
/** In squares: around the map, and around what is followed. */
const [MARGIN, ELBOW_ROOM] = [0.4, 1];
/** The pixels that a pointer may slip and still click. */
export const SLIP = 5;

const isPhone = () => matchMedia("(pointer: coarse), (max-width: 600px)").matches;

const padded = ([left, top, right, bottom]: Box, by: number): Box => [
  left - by,
  top - by,
  right + by,
  bottom + by,
];

/** A bare wheel scrolls the page, and a press on a token that can be dragged is no pan. */
function movesTheMap(event: MouseEvent | TouchEvent) {
  if (event instanceof WheelEvent) return event.ctrlKey || event.metaKey;
  if ("touches" in event && event.touches.length > 1) return true;
  const onToken = event.target instanceof Element && event.target.closest(".draggable");
  return !onToken && !("button" in event && event.button);
}

export class Camera {
  private readonly now = signal(zoomIdentity);
  readonly scale = computed(() => this.now.value.k);
  readonly transform = computed(() => this.now.value.toString());
  private readonly zoom = zoom<HTMLElement, unknown>();
  private readonly whole: Box;
  private frame: HTMLElement = document.createElement("div");
  /** Once the viewer has picked a scale, it is kept. */
  private scaledByHand = false;
  private subjects: Box[] = [];

  constructor(width: number, height: number) {
    this.whole = padded([0, 0, width, height], MARGIN);
    this.zoom
      .filter(movesTheMap)
      .touchable(true)
      .clickDistance(SLIP)
      .wheelDelta(({ deltaY, deltaMode }) => clamp(-deltaY * (deltaMode ? 0.1 : 0.01), -0.4, 0.4))
      .translateExtent([
        [-MARGIN, -MARGIN],
        [width + MARGIN, height + MARGIN],
      ])
      .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (sourceEvent && transform.k !== this.now.peek().k) this.scaledByHand = true;
        this.now.value = transform;
      });
  }

  /** Returns what undoes it. */
  attach(frame: HTMLElement) {
    this.frame = frame;
    select(frame).call(this.zoom).on("dblclick.zoom", null);
    this.settle();
    const observer = new ResizeObserver(() => this.settle());
    observer.observe(frame);
    return () => observer.disconnect();
  }

  pointAt(event: MouseEvent): Point {
    return this.now.peek().invert(pointer(event, this.frame));
  }

  zoomBy(factor: number, about?: Point) {
    this.scaledByHand = true;
    this.zoom.scaleBy(select(this.frame), factor, about && this.now.peek().apply(about));
  }

  fit() {
    this.scaledByHand = true;
    this.centre(this.whole, Math.min(SCALES.roomy, this.scaleFor(this.whole)));
  }

  /** Pans no further than it takes to show the box. */
  reveal(box: Box) {
    const [left, top, right, bottom] = padded(box, MARGIN);
    const seen = this.seen();
    const x = Math.max(0, seen[0] - left) || Math.min(0, seen[2] - right);
    const y = Math.max(0, seen[1] - top) || Math.min(0, seen[3] - bottom);
    if (x || y) this.zoom.translateBy(select(this.frame), x, y);
  }

  /** Shows the first subject, and as many of the others as fit. `mayShrink` lets it zoom out. */
  follow(subjects: Box[], mayShrink = false) {
    this.subjects = subjects;
    const [first, ...others] = subjects;
    if (!first) return;
    const usual = this.scaledByHand ? this.now.peek().k : this.startingScale();
    const least = mayShrink && !this.scaledByHand ? Math.min(usual, SCALES.least) : usual;
    const room = (box: Box) => this.scaleFor(padded(box, ELBOW_ROOM));
    const box = others.reduce((kept, each) => {
      const both = around(kept, each);
      return room(both) >= least ? both : kept;
    }, first);
    const inSight = contains(this.seen(), box);
    if (!inSight || this.now.peek().k < least) this.centre(box, clamp(room(box), least, usual));
  }

  /** Suits the camera to the frame's size. */
  private settle() {
    const fitting = this.scaleFor(this.whole);
    if (!fitting) return;
    this.zoom.scaleExtent([Math.min(fitting, SCALES.least), SCALES.largest]);
    if (this.scaledByHand) return this.zoom.translateBy(select(this.frame), 0, 0);
    this.centre(this.subjects[0] ?? this.whole, this.startingScale());
    this.follow(this.subjects);
  }

  /** The whole map, unless its squares would then be too small to tap or to tell apart. */
  private startingScale() {
    const fitting = this.scaleFor(this.whole);
    if (isPhone()) return clamp(fitting, SCALES.tappable, SCALES.roomy);
    return fitting < SCALES.least ? SCALES.readable : Math.min(fitting, SCALES.roomy);
  }

  private scaleFor([left, top, right, bottom]: Box) {
    const { clientWidth, clientHeight } = this.frame;
    return Math.min(clientWidth / (right - left), clientHeight / (bottom - top));
  }

  private seen(): Box {
    const now = this.now.peek();
    return [
      ...now.invert([0, 0]),
      ...now.invert([this.frame.clientWidth, this.frame.clientHeight]),
    ];
  }

  private centre(box: Box, scale: number) {
    const [x, y] = middle(box);
    const size: Point = [this.frame.clientWidth, this.frame.clientHeight];
    const wanted: ZoomTransform = zoomIdentity
      .translate(size[0] / 2, size[1] / 2)
      .scale(scale)
      .translate(-x, -y);
    const allowed = this.zoom.constrain()(wanted, [[0, 0], size], this.zoom.translateExtent());
    this.zoom.transform(select(this.frame), allowed);
  }
}
