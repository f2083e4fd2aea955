import type { Container } from '@babylonjs/gui/2D/controls/container';
import { cellOf, type Rect } from '../../render/rect';
import { resolveText, type Text } from '../../sim/text';
import { addGroup, place, type Overlay } from '../Overlay';
import { Button } from './Button';

export interface Option<Value> {
  readonly value: Value;
  readonly text: string | Text;
}

const GAP = 4;

/** A row of buttons of which one is chosen. Each is named `<name> <value>`. */
export class Choice<Value extends string | number> {
  readonly group: Container;
  readonly buttons: ReadonlyMap<Value, Button>;

  constructor(
    private readonly overlay: Overlay,
    parent: Container,
    { name, spoken }: { name: string; spoken: string },
    options: readonly Option<Value>[],
    onChoose: (value: Value) => void,
  ) {
    this.group = addGroup(parent, name);
    this.buttons = new Map(
      options.map(({ value, text: label }) => {
        const text = resolveText(label);
        const button = {
          name: `${name} ${value}`,
          text,
          textSize: options.length > 3 ? 13 : 14,
          onPress: () => onChoose(value),
        };
        return [
          value,
          Object.assign(new Button(overlay, this.group, button), { spoken: `${spoken}: ${text}` }),
        ];
      }),
    );
  }

  place(rect: Rect): this {
    place(this.group, rect);
    for (const [index, button] of [...this.buttons.values()].entries()) {
      place(button, cellOf({ ...rect, x: 0, y: 0 }, this.buttons.size, 1, index, GAP));
    }
    return this;
  }

  show(chosen: Value): void {
    const skins = this.overlay.theme.buttons;
    for (const [value, button] of this.buttons) button.restyle(value === chosen ? skins.chosen : skins.plain);
  }
}
