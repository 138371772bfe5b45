import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { onTableAt, viewOf, type Size, type View } from '../../drawing/view.js';
import type { Point } from '../../geometry/point.js';

/** Pixels to the UD. */
const ZOOM = { least: 1, most: 240 };
/** A finger that wanders this many pixels has still tapped. */
export const TAP_SLOP = 5;

export interface Camera {
  fit(): void;
  zoomBy(factor: number): void;
  /** In pixels. */
  panBy(right: number, down: number): void;
  /** Pans just far enough to bring a point of the table into sight. */
  reveal(point: Point): void;
  /** The point of the table under a pointer. */
  locate(event: MouseEvent): Point;
}

interface Viewport {
  readonly view: View;
  readonly size: Size;
}

/** Pan and zoom. Until the player or a drag takes over, the view keeps `frame` fitted as the chart is resized. */
export function useViewport(
  svg: RefObject<SVGSVGElement | null>,
  frame: () => readonly Point[],
): Viewport & { camera: Camera } {
  const [viewport, setViewport] = useState<Viewport>({ view: zoomIdentity, size: { width: 0, height: 0 } });
  const latestFrame = useRef(frame);
  latestFrame.current = frame;

  const { camera, attach } = useMemo(() => {
    let { view, size } = viewport;
    let fitted = true;
    const behaviour = zoom<SVGSVGElement, unknown>()
      .scaleExtent([ZOOM.least, ZOOM.most])
      .clickDistance(TAP_SLOP)
      .touchable(true)
      .extent(() => [
        [0, 0],
        [size.width, size.height],
      ])
      .filter((event: MouseEvent) => {
        return event.type === 'wheel' || (!event.button && !(event.target as Element).closest('[data-grab]'));
      })
      .on('zoom', ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
        view = transform;
        fitted = false;
        setViewport({ view, size });
      });
    const show = ({ x, y, k }: View): void => {
      if (svg.current) behaviour.transform(select(svg.current), zoomIdentity.translate(x, y).scale(k));
    };
    const beyond = (at: number, limit: number): number => {
      const margin = Math.min(50, limit / 2);
      return at - Math.max(margin, Math.min(limit - margin, at));
    };
    const camera: Camera = {
      fit() {
        show(viewOf(latestFrame.current(), size));
        fitted = true;
      },
      zoomBy: (factor) => svg.current && behaviour.scaleBy(select(svg.current), factor),
      panBy: (right, down) => show({ k: view.k, x: view.x - right, y: view.y - down }),
      reveal({ x, y }) {
        const right = beyond(view.x + x * view.k, size.width);
        const down = beyond(view.y - y * view.k, size.height);
        if (right !== 0 || down !== 0) camera.panBy(right, down);
      },
      locate({ clientX, clientY }) {
        const { left = 0, top = 0 } = svg.current?.getBoundingClientRect() ?? {};
        return onTableAt(view, { x: clientX - left, y: clientY - top });
      },
    };
    const attach = (element: SVGSVGElement): (() => void) => {
      const measure = (): void => {
        const before = size;
        const { width, height } = element.getBoundingClientRect();
        if (width === before.width && height === before.height) return;
        size = { width, height };
        if (fitted) camera.fit();
        else camera.panBy((before.width - width) / 2, (before.height - height) / 2);
      };
      // A double tap would zoom under a player who only meant to pick a ship twice.
      select(element).call(behaviour).on('dblclick.zoom', null);
      const observer = new ResizeObserver(measure);
      observer.observe(element);
      measure();
      return () => observer.disconnect();
    };
    return { camera, attach };
  }, []);

  useLayoutEffect(() => (svg.current ? attach(svg.current) : undefined), []);
  return { ...viewport, camera };
}
