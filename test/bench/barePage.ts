import '@babylonjs/core/Meshes/thinInstanceMesh';
import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera';
import { Engine } from '@babylonjs/core/Engines/engine';
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder';
import { Scene } from '@babylonjs/core/scene';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import { Rectangle } from '@babylonjs/gui/2D/controls/rectangle';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';

// The yardstick: a ground, 200 moving thin instances and two GUI controls, with no rules.

const engine = new Engine(document.querySelector('canvas'), true);
const scene = new Scene(engine);
new ArcRotateCamera('camera', -1.5, 0.8, 20, Vector3.Zero(), scene);
new HemisphericLight('light', Vector3.Up(), scene);
const [ground, ball] = [
  CreateGround('ground', { width: 14, height: 10 }),
  CreateSphere('ball', { diameter: 0.4, segments: 6 }),
];
ground.material = ball.material = new StandardMaterial('plain', scene);
const matrices = new Float32Array(200 * 16);
ball.thinInstanceSetBuffer('matrix', matrices, 16, false);
ball.alwaysSelectAsActiveMesh = true;
const hud = AdvancedDynamicTexture.CreateFullscreenUI('HUD');
hud.addControl(Object.assign(new Rectangle(), { width: '200px', height: '80px' }));
hud.addControl(new TextBlock('label', 'Wave 1'));

let drawn = 0;
const place = new Matrix();
globalThis.bareReady = () => scene.whenReadyAsync();
globalThis.frame = () => {
  drawn++;
  for (let index = 0; index < 200; index++) {
    Matrix.TranslationToRef(6 * Math.sin(index + drawn / 60), 0.2, 4 * Math.cos(index * 3), place);
    place.copyToArray(matrices, index * 16);
  }
  ball.thinInstanceBufferUpdated('matrix');
  engine.beginFrame();
  scene.render();
  engine.endFrame();
};
