import type { Container } from '@babylonjs/gui/2D/controls/container';
import { Signal } from '../../../../platform/Signal';
import { approach } from '../../../../render/motion';
import { centred, contains, grow, union, type Rect, type Size } from '../../../../render/rect';
import type { HudHost } from '../../../../shell/game';
import type { Point } from '../../../../sim/geometry/Route';
import { t } from '../../../../sim/text';
import { place } from '../../../../ui/Overlay';
import { hasKeyboard } from '../../../../ui/text/prompts';
import { Button } from '../../../../ui/widgets/Button';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { CARD_ASPECT, paintCard, type Face } from '../cards/paintCard';
import type { HandController } from '../HandController';
import { INKS } from '../theme';
import type { HudLayout } from './layout';

/** Of a card's middle, in points. */
interface Pose extends Point {
  angle: number;
  scale: number;
  alpha: number;
}

interface Figure {
  readonly pose: Pose;
  goal: Pose;
  face: Face;
  /** -1 once it has left the hand and is on its way out. */
  slot: number;
}

const POSE_FIELDS = ['x', 'y', 'angle', 'scale', 'alpha'] as const;
const FAN_RADIANS = 0.055;
const RATE = 15;
const UNSEEN = { fill: 'transparent', hoverFill: 'transparent', radius: 8, ink: '' };

function onPile({ x, y, width, height }: Rect): Pose {
  return { x: x + width / 2, y: y + height / 2, angle: -0.5, scale: 0.25, alpha: 0 };
}

/** The fanned hand. Cards fly in from the draw pile, rise under the pointer, and fly out when played or discarded. */
export class Hand {
  /** A card's place was pressed through the keyboard's focus. */
  readonly onPick = new Signal<number>();
  hoveredSlot = -1;
  private readonly figures = new Map<number, Figure>();
  private readonly picture: Drawing;
  private readonly slots: Button[];
  private layout: HudLayout | undefined;
  private card: Size = { width: 0, height: 0 };
  private dragged: Point | undefined;
  private written = '';
  /** While the cards are at rest, the facts that they were laid out for. */
  private stillWith = '';

  constructor(
    private readonly host: HudHost,
    private readonly controller: HandController,
    parent: Container,
  ) {
    const { overlay } = host;
    this.picture = new Drawing(parent, 'hand', (canvas) => this.paint(canvas));
    // These give each card a name and a place for the keyboard's focus. The pointer is left to `CardInput`.
    this.slots = Array.from({ length: 6 }, (_, slot) =>
      new Button(overlay, parent, {
        name: `card ${slot + 1}`,
        skin: UNSEEN,
        releasesFocus: true,
        onPress: () => this.onPick.emit(slot),
      }).letPressesThrough(),
    );
    controller.session.onCut.listen(() => {
      this.figures.clear();
      this.stillWith = '';
    });
  }

  place(layout: HudLayout): void {
    const height = layout.hand.height - 10;
    this.layout = layout;
    this.stillWith = this.written = '';
    this.card = { width: Math.min(height / CARD_ASPECT, (layout.hand.width - 16) / 4), height };
  }

  /** These three take CSS pixels. */
  slotAt(pointer: Readonly<Point>): number {
    const point = this.host.overlay.toPoints(pointer);
    return this.controller.state.data.hand.findLastIndex((_, slot) => contains(this.rectOf(slot), point));
  }

  covers(pointer: Readonly<Point>): boolean {
    return (
      this.layout !== undefined && contains(grow(this.layout.hand, 4), this.host.overlay.toPoints(pointer))
    );
  }

  dragTo(pointer: Readonly<Point> | undefined): void {
    this.dragged = pointer && this.host.overlay.toPoints(pointer);
  }

  /** A card has left the hand. One that was played flies toward the field, and any other to the discards. */
  release(id: number, wasPlayed: boolean): void {
    // The cards beside it slide into its place.
    this.host.overlay.input.controlsChanged();
    const figure = wasPlayed ? this.figures.get(id) : undefined;
    if (!figure) return;
    const { pose } = figure;
    figure.slot = -1;
    figure.goal = { ...pose, y: pose.y - 110, angle: 0, scale: pose.scale * 1.25, alpha: 0 };
  }

  update(seconds: number): void {
    const { layout, figures } = this;
    if (!layout) return;
    const { state } = this.controller;
    const { hand, energy } = state.data;
    const { hoveredSlot, dragged, controller } = this;
    const { device } = this.host.overlay;
    // All that a card's face or place depends on.
    const facts = `${hand.at(0)?.id} ${hand.at(-1)?.id} ${hand.length} ${Math.floor(energy)} ${controller.faceFacts} ${hoveredSlot} ${controller.pressedSlot} ${controller.armedSlot} ${dragged?.x} ${dragged?.y} ${!controller.aim} ${device}`;
    if (facts === this.stillWith) return;
    for (const [id, figure] of figures) {
      if (figure.slot >= 0 && !hand.some((copy) => copy.id === id))
        Object.assign(figure, { slot: -1, goal: onPile(layout.discard) });
      if (figure.slot < 0 && figure.pose.alpha < 0.03) figures.delete(id);
    }
    for (const [slot, copy] of hand.entries()) {
      const face = controller.faceIn(slot);
      const shown = { slot, goal: this.poseOf(slot), face: { ...face, dimmed: energy < (face.cost ?? 0) } };
      figures.set(copy.id, { pose: figures.get(copy.id)?.pose ?? onPile(layout.deck), ...shown });
    }
    for (const [slot, button] of this.slots.entries()) {
      const face = figures.get(hand[slot]?.id ?? -1)?.face;
      button.isVisible = face !== undefined;
      button.spoken =
        face && t('{name}, cost {cost}. {text}', { name: face.name, cost: face.cost ?? 0, text: face.text });
      if (face) place(button, this.rectOf(slot));
    }

    let picture = `${controller.armedSlot} ${device}`;
    for (const { pose, goal, face } of figures.values()) {
      // The HUD is uploaded whole at each change, so a card stops as soon as the rest would not be seen.
      const arrived =
        this.host.overlay.reducedMotion ||
        POSE_FIELDS.every((field) => Math.abs(pose[field] - goal[field]) < (field.length === 1 ? 0.7 : 0.01));
      for (const field of POSE_FIELDS)
        pose[field] = arrived ? goal[field] : approach(pose[field], goal[field], RATE, seconds);
      picture += [pose.x, pose.y, pose.scale, pose.alpha, face.text, face.footer, face.dimmed].join();
    }
    const still = [...figures.values()].every(
      ({ pose, goal, slot }) => slot >= 0 && POSE_FIELDS.every((field) => pose[field] === goal[field]),
    );
    this.stillWith = still ? facts : '';
    if (picture !== this.written) place(this.picture, this.extent).markAsDirty();
    this.written = picture;
  }

  /** A box round every card, so that repainting a panel elsewhere leaves them out. */
  private get extent(): Rect {
    const { width, height } = this.card;
    return [...this.figures.values()]
      .map(({ pose: { x, y, angle, scale } }) => {
        const tilt = Math.abs(Math.sin(angle));
        const size = { width: (width + height * tilt) * scale, height: (height + width * tilt) * scale };
        return centred(size, { x, y, width: 0, height: 0 });
      })
      .reduce(union, centred({ width: 0, height: 0 }, this.rectOf(0)));
  }

  private rectOf(slot: number): Rect {
    const { card, layout } = this;
    const count = this.controller.state.data.hand.length;
    const area = layout?.hand ?? { x: 0, y: 0, ...card };
    const pitch = Math.min(card.width + 4, (area.width - card.width - 10) / Math.max(1, count - 1));
    const rect = centred(card, area);
    return { ...rect, x: rect.x + (slot - (count - 1) / 2) * pitch };
  }

  private poseOf(slot: number): Pose {
    const { armedSlot, pressedSlot, aim, state } = this.controller;
    const { x, y, width, height } = this.rectOf(slot);
    const aside = slot - (state.data.hand.length - 1) / 2;
    const rest = {
      x: x + width / 2,
      y: y + height / 2 - 3 + aside * aside * 2.2,
      angle: aside * FAN_RADIANS,
      scale: 1,
      alpha: 1,
    };
    // On a phone the energy lies just above the hand. A card that is being aimed stays low, clear of the field.
    const roomy = this.card.width > 110 && slot !== armedSlot;
    const raised = { ...rest, y: y + height / 2 - (roomy ? 18 : 7), angle: 0, scale: roomy ? 1.1 : 1.01 };
    if (slot !== armedSlot)
      return [this.hoveredSlot, pressedSlot].includes(slot) && armedSlot < 0 ? raised : rest;
    // Over the field an aimed card gets out of the way of its own preview.
    const aiming = aim && this.controller.isAimed(slot);
    return this.dragged && !aiming ? { ...this.dragged, angle: 0, scale: 0.85, alpha: 1 } : raised;
  }

  private paint(canvas: CanvasRenderingContext2D): void {
    const { width, height } = this.card;
    const order = ({ slot, pose }: Figure): number =>
      slot < 0 || pose.scale !== 1 ? 100 + pose.scale : slot;
    canvas.translate(-this.picture.leftInPixels, -this.picture.topInPixels);
    for (const { pose, face, slot } of [...this.figures.values()].sort((a, b) => order(a) - order(b))) {
      canvas.save();
      canvas.globalAlpha *= pose.alpha;
      canvas.translate(pose.x, pose.y);
      canvas.rotate(pose.angle);
      canvas.scale(pose.scale, pose.scale);
      canvas.translate(-width / 2, -height / 2);
      if (slot >= 0 && slot === this.controller.armedSlot) {
        canvas.fillStyle = INKS.gold;
        canvas.beginPath();
        canvas.roundRect(-6, -6, width + 12, height + 12, 13);
        canvas.fill();
      }
      const key = slot >= 0 && hasKeyboard(this.host.overlay.device) ? `[${slot + 1}] ` : '';
      paintCard(canvas, { ...face, footer: key + face.footer }, this.card);
      canvas.restore();
    }
  }
}
