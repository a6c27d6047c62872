// Shows the player's hero through whatever stands in front of it, such as a boss.

import { CustomBlending, GreaterDepth, MaxEquation, MeshBasicMaterial, SkinnedMesh } from 'three';
import type { Figure } from '../bodies/figure';

/** Only what is this much nearer than the hero counts as hiding it, so that grass does not. */
const DEPTH_OF_COVER = 0.9;
/** After everything else that is solid, and before the hero, who would otherwise hide parts of itself. */
const RENDER_ORDER = { silhouette: 1, hero: 2 };

/** It keeps the lighter of two colours, so that layers of the body do not add up. */
const material = new MeshBasicMaterial({
  color: '#86c8f0',
  fog: false,
  depthFunc: GreaterDepth,
  depthWrite: false,
  blending: CustomBlending,
  blendEquation: MaxEquation,
});

material.onBeforeCompile = (shader) => {
  shader.vertexShader = shader.vertexShader.replace(
    '#include <project_vertex>',
    `#include <project_vertex>
    mvPosition.xyz -= normalize(mvPosition.xyz) * ${DEPTH_OF_COVER.toFixed(2)};
    gl_Position = projectionMatrix * mvPosition;`,
  );
};

export function addSilhouette({ mesh: body }: Figure): void {
  const silhouette = new SkinnedMesh(body.geometry, material);
  silhouette.bind(body.skeleton, body.bindMatrix);
  silhouette.boundingSphere = body.boundingSphere;
  silhouette.renderOrder = RENDER_ORDER.silhouette;
  body.renderOrder = RENDER_ORDER.hero;
  body.add(silhouette);
}
