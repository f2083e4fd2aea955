/**
 * Runs in the page. It repaints the HUD, and returns each string that is drawn over the top scrim, with its box in
 * CSS pixels, the share of its natural width that it has, and the top-level control that it belongs to.
 */
export function drawnText() {
  const hud = pathguard.scene.getTextureByName('HUD');
  const canvas = hud.getContext();
  const { fillText } = canvas;
  let [drawn, group] = [[], ''];
  const [root] = hud.getChildren();
  const groups = root.children.length === 1 ? root.children[0].children : root.children;
  const observers = groups.map((control) =>
    control.onBeforeDrawObservable.add(() => {
      group = control.name;
      if (/(scrim|^backdrop)$/.test(group)) drawn = [];
    }),
  );
  canvas.fillText = (text, x, y, maxWidth = Infinity) => {
    fillText.call(canvas, text, x, y, Math.min(maxWidth, 1e6));
    const ink = canvas.measureText(text);
    const narrowed = Math.min(1, maxWidth / ink.width);
    const matrix = canvas.getTransform();
    const from = matrix.transformPoint({
      x: x - ink.actualBoundingBoxLeft * narrowed,
      y: y - ink.actualBoundingBoxAscent,
    });
    const to = matrix.transformPoint({
      x: x + ink.actualBoundingBoxRight * narrowed,
      y: y + ink.actualBoundingBoxDescent,
    });
    const squeeze = (narrowed * Math.hypot(matrix.a, matrix.b)) / Math.hypot(matrix.c, matrix.d);
    if (text.trim() && canvas.globalAlpha > 0.2)
      drawn.push({ text, group, squeeze, left: from.x, top: from.y, right: to.x, bottom: to.y });
  };
  hud.markAsDirty();
  pathguard.advance(0);
  delete canvas.fillText;
  groups.forEach((control, index) => control.onBeforeDrawObservable.remove(observers[index]));
  return drawn;
}
