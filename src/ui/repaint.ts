import type { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture';
import { between, grow, union, type Rect } from '../stage/rect';
import { asCanvas } from './Plate';

/**
 * Babylon repaints just the controls that have changed, but assumes that none paints outside its own box. Ours
 * do, with shadows and focus rings. So this repaints `overhang` pixels beyond the change and no further, and
 * has Babylon draw every control that is within another `overhang` of that.
 */
export function repaintWithOverhang(texture: AdvancedDynamicTexture, overhang: () => number): void {
  const canvas = asCanvas(texture.getContext());
  const invalidateRect = texture.invalidateRect.bind(texture);
  let changed: Rect | undefined;

  texture.invalidateRect = (left, top, right, bottom) => {
    const margin = Math.ceil(overhang());
    const rect = grow(between(left, top, right, bottom), margin);
    changed = changed ? union(changed, rect) : rect;
    invalidateRect(left - 2 * margin, top - 2 * margin, right + 2 * margin, bottom + 2 * margin);
  };
  texture.onEndLayoutObservable.add(() => {
    // A frame may be laid out twice and painted once.
    canvas.restore();
    canvas.save();
    if (!changed) return;
    canvas.beginPath();
    canvas.rect(changed.x, changed.y, changed.width, changed.height);
    canvas.clip();
  });
  texture.onEndRenderObservable.add(() => {
    canvas.restore();
    changed = undefined;
  });
}
