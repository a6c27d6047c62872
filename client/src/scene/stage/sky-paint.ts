// The sky's shader: a gradient with stars, an aurora, the sun, the moon, clouds, lightning and a far skyline.

import { NOISE, TO_SCREEN } from './glsl';

// The camera looks down, so the whole show is packed into the first few degrees above the horizon.
export const SKY_PAINT = /* glsl */ `
  ${NOISE}
  uniform vec3 fog, horizon, middle, zenith, cloud, auroraHem, auroraFolds;
  uniform float time, cover, stars, fullness, litSide;
  struct Disc { vec3 direction; vec3 colour; float size; float opacity; };
  uniform Disc sun, moon;
  uniform float storm, peaks, mesas, flash, flashBearing;
  varying vec3 vRay;
  const float PI = 3.14159265;

  float starlight(vec3 ray) {
    vec2 grid = vec2(atan(ray.x, ray.z), ray.y) * 52.0;
    vec2 cell = floor(grid);
    float luck = hash(cell);
    vec2 centre = 0.2 + 0.6 * vec2(hash(cell + 17.0), hash(cell + 43.0));
    float point = 1.0 - smoothstep(0.02, 0.05 + 0.07 * hash(cell + 5.0), length(fract(grid) - centre));
    float twinkle = 0.75 + 0.25 * sin(time * 2.0 + luck * 90.0);
    return point * step(0.62, luck) * twinkle * smoothstep(0.025, 0.09, ray.y);
  }

  vec3 curtain(vec2 round, float height, float seed) {
    float hem = 0.02 + 0.06 * noise(round * 4.5 + seed + time * 0.04) + 0.008 * noise(round * 21.0 - time * 0.1);
    float above = height - hem;
    float rays = 0.45 + 0.55 * noise(round * 70.0 + seed + time * 0.25);
    float sheet = smoothstep(-0.005, 0.004, above) * exp(-max(above, 0.0) * 30.0 / rays);
    float swell = smoothstep(0.15, 0.7, noise(round * 3.0 - seed + time * 0.03));
    return mix(auroraHem, auroraFolds * 1.6, smoothstep(0.0, 0.045, above)) * sheet * rays * swell;
  }

  vec3 aurora(vec3 ray) {
    if (auroraHem + auroraFolds == vec3(0.0)) return vec3(0.0);
    vec2 round = normalize(ray.xz);
    return curtain(round, ray.y, 3.0) + 0.6 * curtain(round, ray.y - 0.02, 19.0);
  }

  vec3 withSun(vec3 sky, vec3 ray) {
    float away = distance(ray, sun.direction) / sun.size;
    sky += sun.colour * sun.opacity * (0.3 * exp(-away * 0.75) + 0.05 * exp(-away * 0.15));
    return mix(sky, sun.colour * 2.2, sun.opacity * (1.0 - smoothstep(0.95, 1.0, away)));
  }

  // The dark of the moon hides the stars behind it, and shows faintly by earthshine.
  vec3 withMoon(vec3 sky, vec3 starless, vec3 ray) {
    vec3 offset = (ray - moon.direction) / moon.size;
    float away = length(offset);
    vec2 face = vec2(dot(offset, normalize(cross(moon.direction, vec3(0.0, 1.0, 0.0)))), offset.y);
    float seas = smoothstep(0.45, 0.7, noise(face * 2.1 + 7.0));
    face = mat2(0.94, 0.34, -0.34, 0.94) * vec2(face.x * litSide, face.y);
    float terminator = (1.0 - 2.1 * fullness) * sqrt(max(1.0 - face.y * face.y, 0.0));
    float lit = smoothstep(-0.05, 0.05, face.x - terminator) * smoothstep(0.0, 0.1, fullness);
    vec3 halo = moon.colour * moon.opacity * fullness * (0.3 * exp(-away * 0.75) + 0.05 * exp(-away * 0.15));
    vec3 disc = mix(starless * 0.8 + halo * 0.5 + moon.colour * 0.025, moon.colour * (1.15 - 0.3 * seas), lit);
    return mix(sky + halo, disc, moon.opacity * (1.0 - smoothstep(0.95, 1.0, away)));
  }

  vec3 withClouds(vec3 sky, vec3 ray) {
    vec2 at = ray.xz / (abs(ray.y) + 0.09) * 0.9 + vec2(time * 0.012, 3.0);
    float thick = noise(at) * 0.6 + noise(at * 2.3) * 0.27 + noise(at * 5.1) * 0.13;
    float edge = 0.9 - cover * 0.8;
    vec3 lit = mix(cloud, middle, smoothstep(edge + 0.03, edge + 0.3, thick) * 0.6);
    return mix(sky, lit, smoothstep(edge, edge + 0.14, thick) * 0.6 * smoothstep(0.0, 0.04, ray.y));
  }

  float billows(vec2 at) {
    return noise(at) * 0.55 + noise(at * 2.2) * 0.28 + noise(at * 4.9) * 0.17;
  }

  vec3 withStorm(vec3 sky, vec3 ray) {
    if (storm == 0.0) return sky;
    vec2 at = ray.xz / (abs(ray.y) + 0.45) * 4.5 - vec2(time * 0.07, 9.0);
    float thick = billows(at) + (ray.y - 0.07) * 3.0;
    // A cloud is lit where it thins towards the horizon.
    float lit = smoothstep(-0.05, 0.3, billows(at) - billows(at + normalize(ray.xz) * 0.3));
    float aside = mod(atan(ray.x, ray.z) - flashBearing + PI, 2.0 * PI) - PI;
    vec3 mass = mix(mix(middle, zenith, smoothstep(0.35, 0.65, thick)), cloud, lit * lit * 0.4);
    mass += cloud * flash * exp(-aside * aside * 14.0) * (0.25 + lit);
    float kinks = noise(vec2(ray.y * 60.0, flashBearing * 9.0)) * 0.03 + noise(vec2(ray.y * 230.0, 1.0)) * 0.008;
    sky += (cloud + 0.5) * flash * 2.0 * exp(-abs(aside + kinks) * 700.0);
    return mix(sky, mass, storm * smoothstep(0.34, 0.42, thick));
  }

  // Bends a rolling line of hills towards peaks or mesas.
  float skyline(float height, float roll, vec2 at) {
    float ridge = 1.0 - abs(noise(at * 1.6) * 2.0 - 1.0);
    float butte = noise(at * 1.9 + 7.0);
    float tables = smoothstep(0.4, 0.62, butte) * 0.5 + smoothstep(0.61, 0.65, butte) * 0.5;
    return height * mix(mix(roll, roll * (0.6 + ridge * 1.3), peaks), tables * (0.6 + roll * 0.5), mesas);
  }

  vec3 withHills(vec3 sky, vec3 ray) {
    vec2 round = normalize(ray.xz);
    float far = skyline(0.04, noise(round * 6.0 + 20.0), round * 9.0) + noise(round * 19.0) * 0.008 - 0.012;
    float near = skyline(0.026, noise(round * 9.0 + 50.0), round * 14.0) + noise(round * 27.0) * 0.004 - 0.018;
    sky = mix(mix(fog, horizon, 0.22) * (1.0 - 0.14 * mesas), sky, smoothstep(0.0, 0.0012, ray.y - far));
    return mix(fog, sky, smoothstep(0.0, 0.0012, ray.y - near));
  }

  void main() {
    vec3 ray = normalize(vRay);
    vec3 sky = mix(horizon, middle, smoothstep(-0.005, 0.065, ray.y));
    sky = mix(sky, zenith, smoothstep(0.03, 0.13, ray.y));
    sky = withMoon(sky + stars * starlight(ray) * vec3(0.9, 0.95, 1.2), sky, ray) + aurora(ray);
    sky = withStorm(withClouds(withSun(sky, ray), ray), ray);
    gl_FragColor = vec4(withHills(sky, ray), 1.0);
    ${TO_SCREEN}
  }
`;
