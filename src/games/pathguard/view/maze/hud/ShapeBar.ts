import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import type { Rect } from '../../../../../render/rect';
import { t } from '../../../../../sim/text';
import { place, type Overlay } from '../../../../../ui/Overlay';
import { addLabel } from '../../../../../ui/text/label';
import { Button } from '../../../../../ui/widgets/Button';
import { Drawing } from '../../../../../ui/widgets/Drawing';
import { machineType, type MachineType } from '../../../rules/maze/setup';
import { INKS, THEME } from '../../theme';
import type { Controller } from '../Controller';
import { machineName } from '../looks';
import { paintMachine } from '../pictures';
import { MOST_SHAPES } from './layout';

const SHOWN = { ...THEME.buttons.plain, fill: '#2a3c80', border: INKS.lavender, borderWidth: 3 };

interface Chip {
  readonly button: Button;
  readonly picture: Drawing;
  readonly name: TextBlock;
  readonly count: TextBlock;
  type?: MachineType;
}

/** Each machine's shape, and how many are ready on the board. A press marks them there. */
export class ShapeBar {
  private readonly chips: Chip[];
  private shown: unknown[] = [];

  constructor(
    overlay: Overlay,
    private readonly controller: Controller,
  ) {
    this.chips = Array.from({ length: MOST_SHAPES }, (_, index) => {
      const id = `shape ${index + 1}`;
      const button = new Button(overlay, overlay.root, {
        name: id,
        hint: t('Show where this shape fits ({key})', { key: index + 1 }),
        releasesFocus: true,
        onPress: () => controller.pressShape(controller.state.machineKinds[index]),
      });
      const picture = new Drawing(button, `${id} picture`, (canvas, { width }) => {
        const type = this.chips[index]?.type;
        if (type) paintMachine(canvas, type, width);
      });
      const name = addLabel(button, `${id} name`, '', THEME, { size: 12 });
      const count = addLabel(button, `${id} ready`, '', THEME, {
        size: 12,
        bold: true,
        color: INKS.gold,
        align: 'right',
      });
      return { button, picture, name, count };
    });
  }

  place(rects: readonly Rect[]): void {
    for (const [index, { button, picture, name, count }] of this.chips.entries()) {
      const rect = rects[index] as Rect;
      const size = rect.height - 26;
      place(button, rect);
      place(picture, { x: (rect.width - size) / 2, y: 5, width: size, height: size });
      place(name, { x: 2, y: rect.height - 20, width: rect.width - 4, height: 16 });
      place(count, { x: rect.width - 18, y: 1, width: 14, height: 14 });
    }
  }

  update(): void {
    const { controller } = this;
    const { state, session, candidate, shownKind, isBuilding } = controller;
    const facts = [state.defences, session.page, candidate, shownKind, isBuilding];
    if (facts.every((fact, index) => fact === this.shown[index])) return;
    this.shown = facts;
    const kinds = session.page ? [] : state.machineKinds;
    for (const [index, chip] of this.chips.entries()) {
      const { button, name, count } = chip;
      const kind = kinds[index];
      button.isVisible = kind !== undefined;
      if (kind === undefined) continue;
      const ready = controller.ready(kind).length;
      chip.type = machineType(state.setup.tuning, kind);
      name.text = machineName(chip.type);
      count.text = ready > 0 ? String(ready) : '';
      button.spoken = t('{name}: {ready} ready', { name: name.text, ready });
      button.restyle(kind === (candidate?.kind ?? shownKind) ? SHOWN : THEME.buttons.plain);
    }
  }
}
