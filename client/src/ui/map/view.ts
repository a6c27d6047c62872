// Which part of the island the large map shows.

/** The centre is in shares of the island's side. At a zoom of 1 the whole island fits. */
export interface View {
  x: number;
  y: number;
  zoom: number;
}

const CLOSEST_ZOOM = 20;
const COMFORTABLE_ZOOM = 2.6;
/** A town fills the frame. */
const STREET_ZOOM = 13;
const FRAMED_SHARE = 0.55;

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

type Spot = Pick<View, 'x' | 'y'>;

/** The closest view, up to a comfortable one, that shows both spots with room for their labels. */
export function framing(one: Spot, other: Spot): View {
  const apart = Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));
  const zoom = clamp(FRAMED_SHARE / apart, 1, COMFORTABLE_ZOOM);
  return panned({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, zoom }, 0, 0);
}

export function closeUp(spot: Spot): View {
  return panned({ ...spot, zoom: STREET_ZOOM }, 0, 0);
}

/** What lies `right` and `down` of the frame's centre stays where it is. */
export function zoomed(view: View, factor: number, right = 0, down = 0): View {
  const zoom = clamp(view.zoom * factor, 1, CLOSEST_ZOOM);
  const slide = zoom / view.zoom - 1;
  return panned({ ...view, zoom }, right * slide, down * slide);
}
