// Makes the land's materials from the stage's, so that they share its light, shade and wind.

import type { IUniform, MeshLambertMaterial } from 'three';

/** For each of three's shader chunks, the lines that go just before it. */
type Insertions = Readonly<Record<string, string>>;

export interface Derivation {
  /** Tells this shader apart from every other in three's cache of programs. */
  name: string;
  uniforms: Record<string, IUniform>;
  vertex?: Insertions;
  fragment?: Insertions;
}

/** Changes and returns `material`. */
export function derive(material: MeshLambertMaterial, derivation: Derivation): MeshLambertMaterial {
  const inherited = material.onBeforeCompile;
  material.customProgramCacheKey = () => derivation.name;
  material.onBeforeCompile = (shader, renderer) => {
    inherited.call(material, shader, renderer);
    Object.assign(shader.uniforms, derivation.uniforms);
    shader.vertexShader = insert(shader.vertexShader, derivation.vertex);
    shader.fragmentShader = insert(shader.fragmentShader, derivation.fragment);
  };
  return material;
}

function insert(source: string, insertions: Insertions = {}): string {
  return Object.entries(insertions).reduce(
    (text, [chunk, lines]) => text.replace(`#include <${chunk}>`, `${lines}\n$&`),
    source,
  );
}
