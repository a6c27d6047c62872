// Which part of the island the large map shows.

/** The centre is in shares of the island's side. At a zoom of 1 the whole island fits. */
export interface View {
  x: number;
  y: number;
  zoom: number;
}

const CLOSEST_ZOOM = 6;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

/** Moves by shares of the frame's side, and stops at the island's edge. */
export function panned({ x, y, zoom }: View, right: number, down: number): View {
  const margin = 0.5 / zoom;
  return {
    x: clamp(x + right / zoom, margin, 1 - margin),
    y: clamp(y + down / zoom, margin, 1 - margin),
    zoom,
  };
}

/** What lies `right` and `down` of the frame's centre stays where it is. */
export function zoomed(view: View, factor: number, right = 0, down = 0): View {
  const zoom = clamp(view.zoom * factor, 1, CLOSEST_ZOOM);
  const slide = zoom / view.zoom - 1;
  return panned({ ...view, zoom }, right * slide, down * slide);
}
