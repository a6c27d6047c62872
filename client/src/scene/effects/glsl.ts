// Shader text that several effects share.

import { TO_SCREEN } from '../stage/glsl';

/** `fractured(p)`: the distance to the nearest edge of a crazy paving. It needs the stage's noise. */
export const FRACTURED = /* glsl */ `
  float fractured(vec2 p) {
    vec2 cell = floor(p);
    float nearest = 9.0, second = 9.0;
    for (int i = 0; i < 9; i++) {
      vec2 other = cell + vec2(i % 3 - 1, i / 3 - 1);
      float away = distance(p, other + vec2(hash(other), hash(other + 37.0)));
      second = min(second, max(nearest, away));
      nearest = min(nearest, away);
    }
    return (second - nearest) * 0.5;
  }
`;

/**
 * `paint(ink, cover, heat, shade)` ends a fragment shader. An ink is a colour and its glow. Heat whitens it,
 * and shade deepens it, which keeps an edge readable on snow and sand.
 */
export const PAINT = /* glsl */ `
  uniform float lampStrength, thickness;
  void paint(vec4 ink, float cover, float heat, float shade) {
    float shine = min(ink.a, 1.0);
    vec3 daylight = mix(vec3(1.0), vec3(0.3, 0.33, 0.55), smoothstep(0.5, 1.0, lampStrength));
    vec3 colour = ink.rgb * mix(daylight, vec3(max(ink.a, 1.0)), shine);
    gl_FragColor = vec4(mix(colour, (0.35 + 0.95 * pow(ink.rgb, vec3(0.35))) * ink.a, heat * shine), 1.0);
    gl_FragColor.rgb = mix(gl_FragColor.rgb, ink.rgb * 0.16, shade);
    ${TO_SCREEN}
    // Pure addition turns every colour pale over sunlit grass, so light covers a little too.
    gl_FragColor = vec4(gl_FragColor.rgb, 1.0 - 0.22 * shine * (1.0 - shade)) * clamp(cover, 0.0, 1.0) * thickness;
  }
`;
