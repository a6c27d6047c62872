// The shaders of what hangs between the ruler and the map. They work on the screen, and so fill it at any zoom.

import { NOISE, PAINT, TO_SCREEN } from '../../stage/glsl';

/** `slide` is how far the ground has moved on the screen. Like all lengths here, it is in halves of the screen's height. */
const HEAD = /* glsl */ `
  ${NOISE}
  uniform vec3 colour;
  uniform vec2 slide, velocity;
  uniform float clock, aspect, amount, size;
  varying vec2 p;
`;

/** The full preset blends in linear light, where the same cover would drown all that is dark. */
const VEILING = /* glsl */ `
  ${PAINT}
  void veil(vec3 shade, float cover) {
    #ifndef TONE_MAPPING
      cover = pow(cover, 1.6);
    #endif
    over(shade, cover);
    show();
  }
`;

const WHOLE_SCREEN = /* glsl */ `
  ${HEAD}
  void main() {
    p = position.xy;
    gl_Position = vec4(p, 0.0, 1.0);
  }
`;

export const WASH = {
  vertexShader: WHOLE_SCREEN,
  fragmentShader: /* glsl */ `
    ${HEAD}
    ${VEILING}
    void main() {
      veil(colour, amount * (0.03 + 0.2 * dot(p, p)));
    }
  `,
};

export const GUSTS = {
  vertexShader: WHOLE_SCREEN,
  fragmentShader: /* glsl */ `
    ${HEAD}
    ${VEILING}
    void main() {
      vec2 air = p * vec2(aspect, 1.0) - slide * 1.15 - vec2(velocity.x * clock, 0.0);
      // The harder it blows, the longer its veils.
      air *= vec2(1.8 / (1.0 + abs(velocity.x)), 3.2);
      float broad = noise(air + vec2(0.0, clock * 0.05));
      float wisp = broad * 0.6 + noise(air * 2.3 + broad - clock * 0.1) * 0.28 + noise(air * 5.1) * 0.12;
      // They thin out over the middle, where the ruler is looking.
      float edge = mix(0.5, 0.9, smoothstep(0.0, 1.0, dot(p, p)));
      veil(colour * (0.75 + 0.4 * wisp), amount * edge * smoothstep(0.15, 0.8, wisp));
    }
  `,
};

export const DRIFT = {
  vertexShader: /* glsl */ `
    ${HEAD}
    const float EXPOSURE = 0.035, MARGIN = 1.15;
    void main() {
      float self = float(gl_InstanceID), nearness = 0.6 + 0.9 * hash(vec2(self, 29.0));
      vec2 luck = vec2(hash(vec2(self, 3.0)), hash(vec2(self, 11.0))), screen = vec2(aspect, 1.0);
      vec2 moved = (velocity * clock + slide) * nearness + 0.015 * sin(clock * (0.7 + luck.yx) + luck * 50.0);
      vec2 place = (fract(luck + moved / (2.0 * MARGIN * screen)) * 2.0 - 1.0) * MARGIN;
      vec2 streak = velocity * EXPOSURE + 0.00001, along = normalize(streak);
      vec2 corner = along * position.x * (size + length(streak)) + vec2(-along.y, along.x) * position.y * size;
      p = position.xy;
      gl_Position = vec4(place + corner * nearness / screen, 0.0, 1.0);
    }
  `,
  fragmentShader: /* glsl */ `
    ${HEAD}
    void main() {
      gl_FragColor = vec4(colour, 1.0);
      ${TO_SCREEN}
      gl_FragColor *= amount * (1.0 - smoothstep(0.35, 1.0, length(p)));
    }
  `,
};

/** The camera sees no sky, so the moon brings a patch of its own, and clouds to sit among. */
export const MOON = {
  vertexShader: /* glsl */ `
    ${HEAD}
    const float HALO = 3.2;
    void main() {
      float radius = 0.17 * min(1.0, aspect * 1.3);
      p = position.xy * HALO;
      gl_Position = vec4(vec2(-0.64, 0.36 + 0.1 * amount) + p * radius / vec2(aspect, 1.0), 0.0, 1.0);
    }
  `,
  fragmentShader: /* glsl */ `
    ${HEAD}
    ${PAINT}
    void main() {
      float r = length(p);
      over(colour * 0.02, 0.75 * smoothstep(3.2, 1.2, r));
      over(colour, 0.6 * pow(smoothstep(2.6, 0.7, r), 3.0));
      float seas = smoothstep(0.42, 0.62, noise(p * 1.9 + 7.0) * 0.7 + noise(p * 5.0) * 0.3);
      float lit = 1.0 - 0.4 * smoothstep(0.3, 1.6, distance(p, vec2(-0.35, 0.35)));
      vec3 face = mix(colour, vec3(1.0, 0.9, 0.7), 0.1 * lit) * lit * mix(1.25, 0.6, seas);
      over(face, below(r - 1.0, fwidth(r)));
      vec2 blown = vec2(p.x * 0.55 - clock * 0.08, p.y * 2.6);
      float cloud = noise(blown) * 0.7 + noise(blown * 2.7) * 0.3 - 0.55 * abs(p.y + 0.9) - 0.06 * p.x * p.x;
      vec3 lining = colour * mix(0.45, 0.08, smoothstep(0.26, 0.42, cloud));
      over(lining, 0.92 * smoothstep(0.24, 0.32, cloud) * smoothstep(3.2, 2.2, r));
      picture *= amount;
      show();
    }
  `,
};
