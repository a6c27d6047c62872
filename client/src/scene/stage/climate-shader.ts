// What the calendar adds to the surface shader: the season's dyes and frost, wet ground, splashes and the tide line.

/** Petals glow this much, and nothing else does, so that the seasons can tell them from leaves. */
export const PETAL_GLOW = 0.14;

/** For both stages of the shader. Plants and props are dyed at their vertices, and only the ground at each pixel. */
const SEASON = /* glsl */ `
  uniform vec4 turfDye[2];
  uniform float frost, wetness;
  float lightnessOf(vec3 colour) {
    // Multisampling can carry a colour below zero at a triangle's edge.
    return max(dot(colour, vec3(0.25, 0.65, 0.1)), 0.0);
  }
  float greennessOf(vec3 colour) {
    return smoothstep(0.95, 1.2, colour.g / max(max(colour.r, colour.b * 0.9), 0.001));
  }
  // A dye brings its hue, and keeps the light and dark that were painted in.
  vec3 dyed(vec3 colour, vec4 dye, float share) {
    return mix(colour, dye.rgb * sqrt(lightnessOf(colour) * 3.6) * (0.55 + 1.5 * min(lightnessOf(colour), 0.36)), share);
  }
  // Broad, soft patches, from 0 to 1.
  float patchAt(vec2 xz) {
    #ifdef FRUGAL
      return 0.5;
    #else
      vec2 bent = xz + sin(xz.yx * 0.23) * 3.0;
      return 0.5 + 0.3 * sin(bent.x * 0.19) * sin(bent.y * 0.17) + 0.2 * sin(bent.x * 0.53 + bent.y * 0.61);
    #endif
  }
  vec3 frosted(vec3 colour, float up, float lie) {
    float rime = frost * smoothstep(-0.1, 0.8, up) * lie;
    return mix(colour, vec3(0.58, 0.76, 1.0) * (0.75 + lightnessOf(colour)), rime);
  }
  vec3 inSeason(vec3 turf, vec2 xz) {
    float where = patchAt(xz), green = greennessOf(turf);
    turf = dyed(turf, mix(turfDye[0], turfDye[1], where), turfDye[0].w * green);
    return frosted(turf, 1.0, (0.35 + 0.65 * smoothstep(0.25, 0.7, where)) * (0.3 + 0.7 * green));
  }
  vec3 soaked(vec3 colour, float wet) {
    return colour * mix(vec3(1.0), 0.6 + 0.45 * colour, wet);
  }
`;

const SEA = /* glsl */ `
  uniform sampler2D chart;
  uniform float chartScale, seaLevel;
  vec2 chartAt(vec2 xz) {
    return textureLod(chart, xz * chartScale + 0.5, 0.0).rg;
  }
`;

export const CLIMATE_VERTEX_HEAD = /* glsl */ `
  #if !defined(FIGURE) && !defined(TERRAIN) && !defined(WATER)
    ${SEASON}
    ${SEA}
    uniform vec4 leafDye[2], blossomDye[2];
    const float BEHIND_THE_CAMERA = 1000.0;
  #endif
`;

export const CLIMATE_VERTEX = /* glsl */ `
  #if defined(USE_INSTANCING) && (defined(CUT_OUT) || defined(TRODDEN))
    // What was set on the water rides the tide.
    if (instanceMatrix[3].y == 0.0 && chartAt(instanceMatrix[3].xz).g == 0.0) {
      mvPosition.xyz += viewMatrix[1].xyz * seaLevel;
      gl_Position = projectionMatrix * mvPosition;
    }
  #endif
  #if defined(USE_COLOR) && !defined(FIGURE) && !defined(TERRAIN) && !defined(WATER)
    vec3 painted = vColor.rgb;
    #ifdef USE_INSTANCING
      vec2 luck = fract(sin(instanceMatrix[3].xz * 12.9 + instanceMatrix[3].zx * 7.3) * 437.5);
    #else
      vec2 luck = vec2(0.5);
    #endif
    #ifdef SWAY
      // Petals, known by their glow, drop plant by plant as the turf dries or freezes.
      float withered = max(frost * 1.5, (turfDye[0].w - 0.55) * 3.0);
      if (abs(glow - ${PETAL_GLOW}) < 0.001 && luck.x < withered) mvPosition.z = BEHIND_THE_CAMERA;
    #endif
    #ifdef TRODDEN
      painted = inSeason(painted, vWorld.xz);
    #else
      #ifdef SHEDS
        float green = greennessOf(painted);
        float flowers = smoothstep(0.0, 0.04, blossomDye[0].w - luck.y) * smoothstep(0.03, 0.14, lightnessOf(painted));
        // A crown that is painted pink or gold yields only to a strong dye. Bark is neither.
        vec2 tinge = painted.bg / max(painted.gr, 0.001);
        float gold = smoothstep(0.55, 0.7, tinge.y) * (1.0 - smoothstep(0.25, 0.35, tinge.x));
        float gaudy = max(smoothstep(1.0, 1.1, tinge.x), gold * 0.75) * smoothstep(0.6, 0.8, leafDye[0].w);
        painted = dyed(painted, mix(leafDye[0], leafDye[1], luck.x), leafDye[0].w * max(green, gaudy));
        painted = dyed(painted, mix(blossomDye[0], blossomDye[1], luck.x), flowers * green);
      #endif
      painted = frosted(painted, (normalize(transformedNormal) * mat3(viewMatrix)).y, 0.85);
    #endif
    if (abs(glow) < 0.5) vColor.rgb = soaked(painted, wetness * 0.5);
  #endif
`;

export const CLIMATE_FRAGMENT_HEAD = /* glsl */ `
  #if defined(TERRAIN) || defined(WATER)
    ${SEASON}
    ${SEA}
    uniform float rainfall, highWater, rainClock;
    uniform vec3 sheen;

    float dropLuckAt(vec2 cell) {
      vec3 mixed = fract(cell.xyx * 0.1031);
      mixed += dot(mixed, mixed.yzx + 33.33);
      return fract((mixed.x + mixed.y) * mixed.z);
    }

    float unevennessAt(vec2 xz) {
      vec2 cell = floor(xz), t = smoothstep(0.0, 1.0, fract(xz));
      return mix(
        mix(dropLuckAt(cell), dropLuckAt(cell + vec2(1, 0)), t.x),
        mix(dropLuckAt(cell + vec2(0, 1)), dropLuckAt(cell + vec2(1, 1)), t.x), t.y);
    }

    // The ring that spreads from a raindrop. Each square of ground has one at a time, somewhere new each time.
    float splashAt(vec2 xz) {
      vec2 cell = floor(xz * 0.9);
      float age = rainClock * 1.7 + dropLuckAt(cell) * 9.0;
      float luck = dropLuckAt(cell + floor(age) * 0.37);
      float away = length(fract(xz * 0.9) - 0.3 - 0.4 * vec2(luck, fract(luck * 13.0)));
      age = fract(age);
      return (1.0 - smoothstep(0.012, 0.04, abs(away - age * 0.26))) * (1.0 - age) * step(fract(luck * 7.0), rainfall);
    }
  #endif
`;

/** Colours the ground before it is lit, and leaves `gloss` and `splash` for `CLIMATE_LIGHT`. */
export const CLIMATE_COLOUR = /* glsl */ `
  #ifdef TERRAIN
    float bare = 1.0 - greennessOf(diffuseColor.rgb);
    float gloss = 0.0, splash = 0.0;
    vec3 unseasoned = diffuseColor.rgb;
    diffuseColor.rgb = inSeason(unseasoned, vWorld.xz);
    #ifdef FRUGAL
      diffuseColor.rgb = soaked(diffuseColor.rgb, max(wetness, step(vWorld.y, highWater - 0.04)));
    #else
      if (wetness > 0.0 || vWorld.y < highWater + 0.1) {
        float fray = unevennessAt(vWorld.xz * 1.7);
        float hollow = unevennessAt(mat2(0.3, 0.2, -0.24, 0.38) * vWorld.xz) * 0.84 + fray * 0.16;
        float belowLine = highWater - 0.04 - vWorld.y + (hollow - 0.5) * 0.05 - 9.0 * step(0.001, chartAt(vWorld.xz).g);
        float flats = smoothstep(0.0, 0.015, belowLine) * smoothstep(-0.3, -0.05, vWorld.y - seaLevel);
        float wet = max(wetness, flats);
        float level = smoothstep(0.985, 0.997, (normalize(vNormal) * mat3(viewMatrix)).y);
        float puddle = smoothstep(0.0, 0.07, hollow - 1.0 + 0.38 * wet * level) * max(bare, flats);
        diffuseColor.rgb = soaked(mix(diffuseColor.rgb, unseasoned * 0.8, flats), wet) * (1.0 - 0.4 * puddle);
        // Weed and froth lie where the last tide turned.
        float wrack = (1.0 - smoothstep(0.004, 0.014, abs(belowLine))) * smoothstep(0.2, 0.6, fray);
        diffuseColor.rgb *= mix(vec3(1.0), vec3(0.3, 0.36, 0.22), wrack);
        gloss = wet * 0.06 * max(bare, flats) + puddle * 0.36;
        if (rainfall > 0.0) splash = splashAt(vWorld.xz) * (0.12 + 0.15 * bare + 0.3 * puddle);
      }
    #endif
  #endif
`;

export const CLIMATE_LIGHT = /* glsl */ `
  #if defined(TERRAIN) && !defined(FRUGAL)
    outgoingLight += (sheen + lamplight * 0.3) * (gloss + splash);
  #endif
`;
