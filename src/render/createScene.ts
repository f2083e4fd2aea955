// Every game uses these. Importing them here puts them in the download that starts before the game is known.
import '@babylonjs/core/Cameras/arcRotateCamera';
import '@babylonjs/core/Culling/ray';
import '@babylonjs/core/Materials/shaderMaterial';
import '@babylonjs/core/Meshes/thinInstanceMesh';
import type { Engine } from '@babylonjs/core/Engines/engine.pure';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { Scene } from '@babylonjs/core/scene';

/** A scene that does no more each frame than these games need. */
export function createScene(engine: Engine): Scene {
  const scene = new Scene(engine);
  // InputRouter delivers all input, and games pick their own ground.
  scene.detachControl();
  // The whole board is nearly always in view.
  scene.skipFrustumClipping = true;
  // Half of the batches are empty at any time, and Babylon would prepare each before seeing that it is hidden.
  const candidates: { data: AbstractMesh[]; length: number } = { data: [], length: 0 };
  scene.getActiveMeshCandidates = () => {
    candidates.length = 0;
    for (const mesh of scene.meshes) if (mesh.isVisible) candidates.data[candidates.length++] = mesh;
    return candidates;
  };
  return scene;
}
