// Paints an ordeal's signs. A telegraph is a filled area; these are hollow, and each demand has a shape of its own.

import type { Demand } from '../../generated/Demand';
import { PAINT } from '../stage/glsl';

/** How far past its ring a sign is painted. */
export const SIGN_REACH = 1.7;
export const DEMANDS: Record<Demand, number> = { enter: 0, leave: 1, strike: 2, freeze: 3 };

export const SIGN_FRAGMENT = /* glsl */ `
  uniform int demand;
  uniform float radius;
  uniform float met;
  uniform float stress;
  uniform float flow;
  uniform vec3 colour;
  varying vec2 place;
  ${PAINT}

  const float TURN = 6.2831853;
  const vec3 INK = vec3(0.004, 0.003, 0.01);

  // Across the nearest of so many spokes, and along it from the ring.
  vec2 onSpoke(float spokes) {
    float angle = (fract(atan(place.x, place.y) / TURN * spokes) - 0.5) * TURN / spokes;
    return length(place) * vec2(abs(sin(angle)), cos(angle)) - vec2(0.0, radius);
  }

  // A solid arrow, with its tip at zero and its tail above.
  float arrow(vec2 p) {
    float head = max((p.x - p.y * 0.85) * 0.76, p.y - 0.55);
    return min(head, max(p.x - 0.15, abs(p.y - 0.7) - 0.3));
  }

  void main() {
    float edge = length(place) - radius;
    float pixel = max(fwidth(edge), 1e-4) * 1.2;
    float girth = max(mix(0.06, 0.13, stress), pixel * 0.6);
    float spokes = max(4.0, 2.0 * floor(radius * 1.1 + 0.5));
    float beat = 0.2 + 0.2 * sin(flow * 5.0);
    float lines;
    if (demand == ${DEMANDS.enter}) {
      vec2 spoke = onSpoke(spokes);
      lines = abs(edge) - girth;
      // Once it is met, a second ring takes the arrows' place.
      lines = min(lines, met > 0.5 ? abs(edge + 0.4) - girth * 0.6 : arrow(spoke - vec2(0.0, 0.2 + beat)));
      over(colour, below(edge, pixel) * smoothstep(-1.6, 0.0, edge) * mix(0.22, 0.45, met));
    } else if (demand == ${DEMANDS.leave}) {
      vec2 spoke = onSpoke(spokes);
      float size = mix(1.0, 0.65, met);
      lines = max(abs(edge) - girth * size, 0.7 - spoke.x);
      lines = min(lines, arrow(vec2(spoke.x, 0.5 + beat * (1.0 - met) - spoke.y) / size) * size);
    } else if (demand == ${DEMANDS.strike}) {
      vec2 corner = abs(place) - radius * (0.85 + beat * 0.3);
      lines = max(abs(max(corner.x, corner.y)) - girth, -min(corner.x, corner.y) - radius * 0.45);
    } else {
      vec2 spoke = onSpoke(spokes);
      float bars = max(abs(spoke.x - 0.2) - 0.1, abs(spoke.y) - 0.4);
      lines = min(bars, max(abs(edge) - girth * 0.4, 0.6 - spoke.x));
    }
    float strength = mix(0.65, 1.0, stress);
    over(INK, below(lines - 0.07, pixel) * 0.7 * strength);
    over(mix(colour, vec3(1.0), 0.06) * 1.15, below(lines, pixel) * strength);
    show();
  }
`;

export const PILLAR_VERTEX = /* glsl */ `
  varying float height;
  void main() {
    height = uv.y;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

export const PILLAR_FRAGMENT = /* glsl */ `
  uniform vec3 colour;
  uniform float stress;
  varying float height;
  ${PAINT}
  void main() {
    over(colour, pow(max(1.0 - height, 0.0), 1.6) * mix(0.2, 0.42, stress));
    show();
  }
`;
