// What the ground is made of at each point. Scripts and the shader agree, so cover suits the paint beneath it.

import { Color, type IUniform, SRGBColorSpace, type Texture } from 'three';
import type { Soil } from '../../generated/Soil';
import { createGrain, GRAIN_SIZE, Grain } from './grain';
import { distanceTo, MARK_REACH, Mark, paintMarks } from './ground-marks';
import { markCracks, paintTint } from './ground-tint';
import { heightAt } from './heights';
import type { Raster } from './raster';
import type { Survey } from './survey';
import { PLAIN, TERRAINS, type TerrainLook } from './terrains';

/** How far the edges of roads and fields wander. */
const FRAY = 1.5;
/** The height at which sand gives way to turf. */
const SAND_LINE = 0.55;
/** Where there is no sand, turf grows down to this height. */
const WATERLINE = 0.1;
const SAND_FRAY = 0.2;
const VERGE_WIDTH = 1.6;
const FOOT_WIDTH = 1.1;

const glslColour = ({ r, g, b }: Color) => `vec3(${r}, ${g}, ${b})`;

const glslOf = ({ cool, warm, glsl }: TerrainLook) => /* glsl */ `
  uniform sampler2D tintMap, markMap, grainMap;
  uniform float islandSize;
  uniform vec3 earth, verge, tilled, sand, cliff;
  ${glsl}
  ${PLAIN}

  // The ground's colour, and how far it is from being road, field, shore or cracked clay.
  vec4 topsoilAt(vec3 point, vec3 up) {
    vec2 place = point.xz / islandSize + 0.5;
    vec3 grain = texture2D(grainMap, point.xz / ${GRAIN_SIZE}.0 + 0.5).rgb;
    vec4 gaps = (texture2D(markMap, place) * 2.0 - 1.0) * ${MARK_REACH}.0;
    float fray = grain.g - 0.5;
    gaps.rg += fray * vec2(${FRAY}, 0.6);
    float grit = 0.93 + 0.14 * grain.b;

    vec4 tint = texture2D(tintMap, place);
    vec3 colour = tint.rgb * mix(${glslColour(cool)}, ${glslColour(warm)}, grain.r);
    colour *= grit * CRACKS(point, grain, 1.0 - tint.a);
    colour *= mix(vec3(0.74, 0.82, 0.9), vec3(1.0), smoothstep(0.0, 3.5, gaps.b));
    colour = mix(colour, verge, 0.5 - 0.5 * smoothstep(0.0, ${VERGE_WIDTH}, min(gaps.r, gaps.g)));
    colour = mix(colour, CLIFF(point, grain) * grit, 1.0 - smoothstep(0.8, 0.85, up.y + fray * 0.12));

    float height = point.y + fray * ${SAND_FRAY};
    vec3 mud = colour * mix(0.75, 1.0, smoothstep(-0.3, 0.3, height));
    vec3 shore = mix(mud, SHORE(point, grain, height), smoothstep(-2.5, 2.5, gaps.a + fray * 3.0));
    colour = mix(shore, colour, smoothstep(-0.025, 0.025, height - ${SAND_LINE}));

    colour = mix(tilled * grit * (0.8 + 0.4 * grain.r), colour, smoothstep(-0.15, 0.15, gaps.g));
    // A road is darkest along its edge, and palest where it is most trodden.
    vec3 road = earth * grit * (0.68 + 0.26 * grain.r + 0.14 * smoothstep(0.1, 0.5, -gaps.r));
    road *= 1.0 + 0.13 * smoothstep(0.52, 0.58, grain.r + fray * 0.5);
    // Nobody wears a path into ice, or into a beach.
    road = mix(colour, road, smoothstep(-0.2, 0.1, height - ${SAND_LINE}));
    float wild = smoothstep(0.0, 2.0, min(gaps.r, gaps.g)) * smoothstep(0.0, 0.3, height - ${SAND_LINE});
    return vec4(mix(road, colour, smoothstep(-0.14, 0.1, gaps.r)), wild * tint.a);
  }
`;

export class Topsoil {
  readonly uniforms: Record<string, IUniform>;
  /** Declares `topsoilAt(point, normal)`, for a material that has the uniforms. */
  readonly glsl: string;
  readonly look: TerrainLook;
  private readonly tint: Raster;
  private readonly marks: Raster;
  private readonly grain = createGrain();
  private readonly textures: Texture[];
  private readonly lean = new Color();

  constructor(readonly survey: Survey) {
    this.look = TERRAINS[survey.island.terrain];
    this.glsl = glslOf(this.look);
    this.tint = markCracks(paintTint(survey), survey);
    this.marks = paintMarks(survey);
    const tintMap = this.tint.toTexture();
    tintMap.colorSpace = SRGBColorSpace;
    const maps = {
      tintMap,
      markMap: this.marks.toTexture(),
      grainMap: this.grain.toTexture({ mipmaps: true }),
    };
    this.textures = Object.values(maps);
    const colours = Object.entries(survey.island.colours).map(
      ([name, hex]) => [name, new Color(hex)] as const,
    );
    const values = [...Object.entries(maps), ...colours, ['islandSize', survey.land.ground.size] as const];
    this.uniforms = Object.fromEntries(values.map(([name, value]) => [name, { value }]));
  }

  turfColourAt(x: number, z: number, out: Color): Color {
    const { tint, look } = this;
    out.setRGB(tint.read(x, z, 0), tint.read(x, z, 1), tint.read(x, z, 2), SRGBColorSpace);
    return out.multiply(this.lean.lerpColors(look.cool, look.warm, this.grain.read(x, z, Grain.patches)));
  }

  /** Whether cover that wants `soil` can take root at a point. */
  offers(soil: Soil, x: number, z: number): boolean {
    const height = heightAt(this.survey.land.ground, x, z);
    if (soil === 'water') return height < -0.35 && height > -1.7;
    if (soil === 'bank') return height > -0.45 && height < 0.35;
    const fray = this.grain.read(x, z, Grain.fray) - 0.5;
    const turfLine = distanceTo(this.marks, Mark.sandless, x, z) < 0 ? WATERLINE : SAND_LINE;
    const aboveSand = height + fray * SAND_FRAY - turfLine;
    if (soil === 'sand') return aboveSand < 0 && height > 0.1;
    if (aboveSand < 0) return false;

    const fromEarth = distanceTo(this.marks, Mark.earth, x, z) + fray * FRAY;
    if (soil === 'earth') return fromEarth < 0;
    const fromObstacle = distanceTo(this.marks, Mark.obstacle, x, z);
    if (fromEarth < 0 || fromObstacle < 0 || distanceTo(this.marks, Mark.tilled, x, z) < 0) return false;
    if (soil === 'verge') return fromEarth < VERGE_WIDTH;
    return soil === 'turf' || fromObstacle < FOOT_WIDTH;
  }

  /** Whether something of this radius would keep off roads, yards and fields. */
  hasRoom(x: number, z: number, radius: number): boolean {
    return (
      Math.min(distanceTo(this.marks, Mark.earth, x, z), distanceTo(this.marks, Mark.tilled, x, z)) > radius
    );
  }

  dispose(): void {
    for (const texture of this.textures) texture.dispose();
  }
}
