import '@babylonjs/core/Shaders/layer.fragment';
import '@babylonjs/core/Shaders/layer.vertex';
import { Constants } from '@babylonjs/core/Engines/constants';
import type { Layer } from '@babylonjs/core/Layers/layer';
import type { Scene } from '@babylonjs/core/scene';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import { Container } from '@babylonjs/gui/2D/controls/container';
import { Control } from '@babylonjs/gui/2D/controls/control';
import { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Device, InputRouter } from '../platform/input/InputRouter';
import type { KeyBindings } from '../platform/input/keys';
import type { PointerHandler } from '../platform/input/pointers';
import { Signal } from '../platform/Signal';
import { onCanvasRestored } from '../render/PaintedTexture';
import type { Rect, Size } from '../render/rect';
import type { Point } from '../sim/geometry/Route';
import { handlerAt } from './hitTest';
import { interfaceScale } from './interfaceScale';
import { PartialRepaint } from './PartialRepaint';
import type { Theme } from './theme';
import type { Button } from './widgets/Button';
import type { Dialog } from './widgets/Dialog';

// Fading a panel fades all that is in it, however deep.
Control.AllowAlphaInheritance = true;

/** Puts a control at a rectangle within its parent, in points. */
export function place<Placed extends Control>(control: Placed, { x, y, width, height }: Rect): Placed {
  control.horizontalAlignment = Control.HORIZONTAL_ALIGNMENT_LEFT;
  control.verticalAlignment = Control.VERTICAL_ALIGNMENT_TOP;
  control.leftInPixels = Math.round(x);
  control.topInPixels = Math.round(y);
  control.widthInPixels = Math.round(width);
  control.heightInPixels = Math.round(height);
  return control;
}

/** Holds controls together without drawing anything or catching the pointer. */
export function addGroup(parent: Container, name: string): Container {
  const group = new Container(name);
  group.isHitTestVisible = false;
  group.clipChildren = group.clipContent = false;
  parent.addControl(group);
  return group;
}

export function isShown(control: Control): boolean {
  return control.isVisible && (!control.parent || isShown(control.parent));
}

/** All the words that a panel shows outside its buttons, as sentences. */
export function wordsIn(panel: Container): string {
  const spoken = (control: Control): string[] => {
    if (!control.isVisible || control.hoverCursor === 'pointer') return [];
    if (control instanceof TextBlock) return control.text ? [control.text] : [];
    return control instanceof Container ? control.children.flatMap(spoken) : [];
  };
  return panel.children.flatMap(spoken).join('. ').replaceAll('.. ', '. ');
}

/**
 * A screen's Babylon GUI. Controls are laid out in points: CSS pixels, but for very large and very small
 * screens. The root scales them to device pixels while they are drawn, so text is sharp at any pixel ratio.
 */
export class Overlay {
  readonly root: Container;
  readonly partialRepaint: PartialRepaint;
  /** Fires every frame with its length in seconds, drawn or not. Widgets animate on it. */
  readonly onFrame = new Signal<number>();
  readonly onResize = new Signal();
  /** Those that are open. The last is on top. */
  readonly dialogs: Dialog[] = [];
  /** Words for a screen reader: a toast, a dialog, or the control that has taken the focus. */
  readonly onSpeak = new Signal<string>();
  readonly onButtonPress = new Signal();
  /** The keys that work in every dialog too. */
  globalKeys: KeyBindings = {};
  reducedMotion = false;
  /** The button that the pointer is over. */
  hovered: Button | undefined;
  /** The screen, in points. */
  size: Size = { width: 1, height: 1 };
  private readonly texture: AdvancedDynamicTexture;
  private cssPerPoint = 1;

  constructor(
    private readonly scene: Scene,
    readonly theme: Theme,
    readonly input: InputRouter,
    onChange: () => void,
  ) {
    // It has one texel for each pixel, so it needs no filtering.
    const texture = AdvancedDynamicTexture.CreateFullscreenUI(
      'HUD',
      true,
      scene,
      Constants.TEXTURE_NEAREST_SAMPLINGMODE,
    );
    // Drawn after the 3D picture has been scaled up, so that low quality never blurs it.
    const layer = texture.layer as Layer;
    layer.applyPostProcess = false;
    // A canvas holds premultiplied colours, and dividing them out would take longer than the upload.
    texture.premulAlpha = true;
    layer.alphaBlendingMode = Constants.ALPHA_PREMULTIPLIED;
    // Babylon's partial repaints leave seams, since our controls paint outside their boxes, and save no upload.
    // The constructor has already limited the first repaint to the canvas's size at the time, so that is widened first.
    texture.invalidateRect(0, 0, 1e5, 1e5);
    texture.useInvalidateRectOptimization = false;
    texture.disableTabNavigation = true;
    this.texture = texture;
    onCanvasRestored(texture, () => this.root.markAllAsDirty());
    this.root = addGroup(texture.rootContainer, 'screen');
    this.root.transformCenterX = this.root.transformCenterY = 0;
    this.partialRepaint = new PartialRepaint(scene, texture, this.root);
    // Babylon has no event for "a control changed", and a paused game draws only when told.
    const markAsDirty = texture.markAsDirty.bind(texture);
    texture.markAsDirty = () => {
      if (!this.partialRepaint.absorb()) markAsDirty();
      onChange();
    };
  }

  /** Whether the player last used a key and not a pointer, which is when a menu shows its focus. */
  get usingKeys(): boolean {
    return this.device === 'keyboard' || this.device === 'gamepad';
  }

  /** The one last used. Prompts are worded for it. */
  get device(): Device {
    return this.input.device;
  }

  showHandCursor(shown: boolean): void {
    this.scene.getEngine().getRenderingCanvas()?.classList.toggle('over-button', shown);
  }

  /** Call before the scene is disposed of, so that no dialog's input layer outlives it. */
  close(): void {
    for (const dialog of [...this.dialogs]) dialog.close();
    this.showHandCursor(false);
  }

  resize(css: Size, preferredScale: number): void {
    this.cssPerPoint = interfaceScale(css, preferredScale);
    this.size = { width: css.width / this.cssPerPoint, height: css.height / this.cssPerPoint };
    place(this.root, { x: 0, y: 0, ...this.size });
    this.root.scaleX = this.root.scaleY = this.texture.getSize().width / this.size.width;
    this.onResize.emit();
  }

  toPoints({ x, y }: Readonly<Point>): Point {
    return { x: x / this.cssPerPoint, y: y / this.cssPerPoint };
  }

  /** What a press at this position, in CSS pixels, would go to. Undefined if no panel or button is there. */
  handlerAt(point: Readonly<Point>, within: Control = this.root): PointerHandler | undefined {
    return handlerAt(within, this.toPoints(point));
  }

  /** In CSS pixels from the top left of the canvas. Undefined unless a control of that name is showing. */
  rectOf(name: string): Rect | undefined {
    const [control] = this.root.getDescendants(false, (found) => found.name === name && isShown(found));
    return control && this.measure(control);
  }

  private measure({ centerX, centerY, widthInPixels, heightInPixels }: Control): Rect {
    const scale = this.cssPerPoint;
    const [width, height] = [widthInPixels * scale, heightInPixels * scale];
    return { x: centerX * scale - width / 2, y: centerY * scale - height / 2, width, height };
  }
}
