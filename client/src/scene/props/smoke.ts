// The smoke of every chimney and fire, in one draw, moved wholly by its shader.

import { InstancedBufferAttribute, type Mesh, ShaderMaterial, type Vector3 } from 'three';
import { squares, unculled } from '../stage/billboards';
import { NOISE, TO_SCREEN } from '../stage/glsl';
import type { Stage } from '../stage/stage';

const PUFFS = 9;
const MOST_SOURCES = 64;

const VERTEX = /* glsl */ `
  ${NOISE}
  attribute vec3 source;
  uniform float time, soot;
  varying vec2 vOffset;
  varying float vDensity;
  void main() {
    float puff = float(gl_InstanceID % ${PUFFS});
    float luck = hash(source.xz + puff);
    float age = fract(time * (0.1 + 0.15 * soot) + (puff + luck * 0.5) / ${PUFFS}.0 + hash(source.xz));
    vec3 drift = vec3(0.9, 0.0, 0.4) * (age * age * 2.8 + sin(age * 7.0 + luck * 6.0) * age * 0.4);
    vec4 seen = viewMatrix * vec4(source + drift + vec3(0.0, age * (4.2 + 3.0 * soot), 0.0), 1.0);
    vOffset = position.xy;
    vDensity = smoothstep(0.0, 0.08, age) * (1.0 - age) * (1.0 - age) * (0.6 + 0.5 * soot);
    vDensity *= max(soot, smoothstep(10.0, 20.0, -seen.z) * (1.0 - smoothstep(70.0, 120.0, -seen.z)));
    gl_Position = projectionMatrix * (seen + vec4(position.xy * (0.35 + age * 1.2) * (1.0 + soot), 0.0, 0.0));
  }
`;

const FRAGMENT = /* glsl */ `
  uniform vec3 haze;
  uniform float soot;
  varying vec2 vOffset;
  varying float vDensity;
  void main() {
    gl_FragColor = vec4((haze * 0.75 + vec3(0.17, 0.16, 0.22)) * (1.0 - 0.93 * soot), vDensity * (1.0 - smoothstep(0.2, 1.0, length(vOffset))));
    ${TO_SCREEN}
  }
`;

export class Smoke {
  private readonly geometry = squares();
  private readonly places = new InstancedBufferAttribute(new Float32Array(MOST_SOURCES * 3), 3, false, PUFFS);
  private readonly material: ShaderMaterial;
  private readonly mesh: Mesh;
  private sources: { at: Vector3; owner: unknown }[] = [];

  /** Sooty smoke is thick and black, and shows from any distance. */
  constructor(stage: Stage, isSooty = false) {
    this.geometry.setAttribute('source', this.places);
    this.material = new ShaderMaterial({
      uniforms: {
        time: stage.uniforms.time,
        haze: { value: stage.fog.color },
        soot: { value: Number(isSooty) },
      },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      depthWrite: false,
    });
    this.mesh = unculled(this.geometry, this.material);
    stage.scene.add(this.mesh);
  }

  add(at: Vector3, owner: unknown): void {
    this.sources.push({ at, owner });
    this.refresh();
  }

  remove(owner: unknown): void {
    this.sources = this.sources.filter((source) => source.owner !== owner);
    this.refresh();
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.geometry.dispose();
    this.material.dispose();
  }

  private refresh(): void {
    const shown = this.sources.slice(-MOST_SOURCES);
    for (const [index, { at }] of shown.entries()) this.places.setXYZ(index, at.x, at.y, at.z);
    this.places.needsUpdate = true;
    this.geometry.instanceCount = shown.length * PUFFS;
  }
}
