// The ground's surface, in squares round the focus. All of its colour comes from the shader.

import { type Material, Mesh, PlaneGeometry, Vector3 } from 'three';
import type { Ground } from '../../generated/Ground';
import type { Stage } from '../stage/stage';
import { derive } from './derive';
import { heightAt, normalAt } from './heights';
import { DRAW_ORDER, type Layer, type View } from './layer';
import { Tiles } from './tiles';
import type { Topsoil } from './topsoil';

const SAMPLES_PER_TILE = 22;
/** Beyond sight, hills are outlines against the sky. They sink over this distance, so that none appears at once. */
const HORIZON = 40;

const SINK = /* glsl */ `
  transformed.y -= max(transformed.y + 1.0, 0.0) * smoothstep(sight, sight + ${HORIZON}.0, distance(transformed.xz, focus.xz));
`;

const COLOUR = /* glsl */ `
  vec4 topsoil = topsoilAt(vWorld, normalize(vNormal) * mat3(viewMatrix));
  diffuseColor.rgb = topsoil.rgb;
`;

const RIPPLE = /* glsl */ `
  #ifdef RIPPLE
    vec2 ripple = RIPPLE(vWorld) * topsoil.a;
    normal = normalize(normal - mat3(viewMatrix) * vec3(ripple.x, 0.0, ripple.y));
  #endif
`;

const GLITTER = /* glsl */ `
  #ifdef GLITTER
    outgoingLight += (outgoingLight + 0.25) * GLITTER(vWorld) * topsoil.a;
  #endif
`;

export class Terrain implements Layer {
  private readonly material: Material;
  private readonly tiles: Tiles<Mesh>;
  private readonly side: number;
  private readonly sight = { value: 0 };
  /** Tiles are shifted by this much, so that their vertices fall on the ground's samples. */
  private readonly shift: number;

  constructor(
    private readonly stage: Stage,
    private readonly ground: Ground,
    topsoil: Topsoil,
    private readonly cellsPerSample: number,
  ) {
    this.material = derive(stage.materials.create('ground'), {
      name: `terrain of ${topsoil.survey.island.terrain}`,
      uniforms: { ...topsoil.uniforms, sight: this.sight },
      vertex: { common: 'uniform float sight;', project_vertex: SINK },
      fragment: {
        common: topsoil.glsl,
        color_fragment: COLOUR,
        emissivemap_fragment: RIPPLE,
        opaque_fragment: GLITTER,
      },
    });
    this.material.vertexColors = false;
    const spacing = ground.size / (ground.samples - 1);
    this.side = spacing * SAMPLES_PER_TILE;
    this.shift = (ground.size / 2) % spacing;
    this.tiles = new Tiles(
      this.side,
      (west, north) => this.build(west, north),
      (mesh) => mesh.removeFromParent().geometry.dispose(),
    );
  }

  update({ focus, sight, deadline }: View): void {
    this.sight.value = sight;
    this.tiles.refresh(focus, sight + HORIZON, deadline);
  }

  dispose(): void {
    this.tiles.dispose();
    this.material.dispose();
  }

  private *build(west: number, north: number): Generator<void, Mesh> {
    const { ground, side, shift } = this;
    const cells = SAMPLES_PER_TILE * this.cellsPerSample;
    const geometry = new PlaneGeometry(side, side, cells, cells)
      .deleteAttribute('uv')
      .rotateX(-Math.PI / 2)
      .translate(west + side / 2 - shift, 0, north + side / 2 - shift);
    yield;
    const positions = geometry.getAttribute('position');
    const normals = geometry.getAttribute('normal');
    const up = new Vector3();
    for (let vertex = 0; vertex < positions.count; vertex++) {
      const x = positions.getX(vertex);
      const z = positions.getZ(vertex);
      positions.setY(vertex, heightAt(ground, x, z));
      normalAt(ground, x, z, up);
      normals.setXYZ(vertex, up.x, up.y, up.z);
    }
    const mesh = new Mesh(geometry, this.material);
    mesh.receiveShadow = true;
    mesh.matrixAutoUpdate = false;
    mesh.renderOrder = DRAW_ORDER.terrain;
    this.stage.scene.add(mesh);
    return mesh;
  }
}
