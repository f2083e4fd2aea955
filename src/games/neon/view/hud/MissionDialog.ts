import type { TextBlock } from '@babylonjs/gui/2D/controls/textBlock';
import { cellOf, type Rect, type Size } from '../../../../render/rect';
import type { Host } from '../../../../shell/game';
import { place } from '../../../../ui/Overlay';
import { addLabel } from '../../../../ui/text/label';
import { Button } from '../../../../ui/widgets/Button';
import { Choice } from '../../../../ui/widgets/Choice';
import { Dialog, DIALOG } from '../../../../ui/widgets/Dialog';
import { Drawing } from '../../../../ui/widgets/Drawing';
import { Stars } from '../../../../ui/widgets/Stars';
import { TRACK_NAMES, TRACKS, type Track, type TrackName } from '../../levels/tracks';
import { createSetup, DIFFICULTIES, missionName, type Difficulty, type Mission } from '../../rules/setup';
import type { Controller } from '../Controller';
import { DIFFICULTY_NAMES, TRACK_LOOKS } from '../looks';
import { describeResult, starsFor } from '../progress';
import { INKS, STAR_INKS, THEME } from '../theme';

const CHOSEN = { ...THEME.buttons.plain, fill: '#20265c', border: INKS.cyan, borderWidth: 3 };

function paintMap(
  canvas: CanvasRenderingContext2D,
  size: Size,
  { columns, rows, route, plots }: Track,
): void {
  const cell = Math.min(size.width / columns, size.height / rows);
  canvas.translate((size.width - cell * (columns - 1)) / 2, (size.height - cell * (rows - 1)) / 2);
  canvas.scale(cell, cell);
  canvas.fillStyle = 'rgba(46, 230, 255, 0.3)';
  for (const { x, y } of plots) canvas.fillRect(x - 0.3, y - 0.3, 0.6, 0.6);
  canvas.beginPath();
  for (const { x, y } of route) canvas.lineTo(x, y);
  canvas.strokeStyle = INKS.pink;
  canvas.lineWidth = 0.5;
  canvas.lineCap = canvas.lineJoin = 'round';
  canvas.stroke();
}

interface Card {
  readonly trackName: TrackName;
  readonly button: Button;
  readonly map: Drawing;
  readonly stars: Stars;
  readonly lines: readonly [name: TextBlock, line: TextBlock, best: TextBlock];
}

/** The choice of track and difficulty, with the best result on each. */
export class MissionDialog {
  private readonly dialog: Dialog;
  private readonly cards: readonly Card[];
  private readonly difficulty: Choice<Difficulty>;
  private readonly deploy: Button;
  private readonly goal: TextBlock;
  private mission: Mission;

  constructor(
    private readonly host: Host,
    private readonly controller: Controller,
  ) {
    const { overlay } = host;
    this.mission = controller.state.setup;
    this.dialog = new Dialog(overlay, {
      name: 'missions',
      title: 'NEON SIEGE',
      layOut: (room) => this.layOut(room),
    });
    const { panel, title } = this.dialog;
    title.color = INKS.pink;
    title.fontSizeInPixels = 34;
    title.shadowColor = INKS.pink;
    title.shadowBlur = 16;
    this.goal = addLabel(panel, 'goal', 'Keep the core alive for 20 waves', THEME, {
      size: 16,
      color: INKS.cyan,
      align: 'left',
    });
    this.cards = TRACK_NAMES.map((trackName) => {
      const { name, line } = TRACK_LOOKS[trackName];
      const button = new Button(overlay, panel, {
        name: `track ${trackName}`,
        onPress: () => this.choose({ trackName }),
      });
      const map = new Drawing(button, `${trackName} map`, (canvas, size) =>
        paintMap(canvas, size, TRACKS[trackName]),
      );
      const lines = [
        addLabel(button, `${trackName} name`, name, THEME, { size: 19, bold: true }),
        addLabel(button, `${trackName} line`, line, THEME, { size: 14, color: INKS.muted }),
        addLabel(button, `${trackName} best`, '', THEME, { size: 14, color: INKS.gold }),
      ] as const;
      return { trackName, button, map, lines, stars: new Stars(button, `${trackName} star`, STAR_INKS) };
    });
    controller.session.onStart.listen(() => this.close());
    // Closing it plays the mission that is on the roof, so the address should name that one.
    this.dialog.onClose.listen(() => host.goTo(missionName(controller.state.setup)));
    const options = DIFFICULTIES.map((value) => ({ value, text: DIFFICULTY_NAMES[value] }));
    this.difficulty = new Choice(overlay, panel, 'difficulty', options, (difficulty) =>
      this.choose({ difficulty }),
    );
    const skin = THEME.buttons.primary;
    this.deploy = new Button(overlay, panel, {
      name: 'deploy',
      text: 'Play',
      textSize: 22,
      skin,
      onPress: () => this.start(),
    });
  }

  get isOpen(): boolean {
    return this.dialog.isOpen;
  }

  open(): void {
    const { session, state } = this.controller;
    if (state.waveActive) session.paused = true;
    this.choose(state.setup);
    this.dialog.open(this.deploy);
  }

  close(): void {
    this.dialog.close();
  }

  private start(): void {
    this.controller.session.start(createSetup(this.mission, this.host.seed));
  }

  private choose(change: Partial<Mission>): void {
    const { difficulty } = (this.mission = { ...this.mission, ...change });
    this.difficulty.show(difficulty);
    for (const { trackName, button, lines, stars } of this.cards) {
      const best = this.controller.bests.value.missions[missionName({ trackName, difficulty })];
      stars.show(starsFor(best));
      button.restyle(trackName === this.mission.trackName ? CHOSEN : THEME.buttons.plain);
      lines[2].text = best ? describeResult(best) : `${TRACKS[trackName].plots.length} plots`;
      lines[2].color = best ? INKS.gold : INKS.muted;
    }
  }

  private layOut(room: Size): Size {
    const { margin, headHeight } = DIALOG;
    const sideways = room.width >= 540;
    const width = Math.min(room.width, sideways ? 720 : 380);
    const height = Math.min(room.height, sideways ? 376 : 540);
    const foot = { x: margin, y: height - margin - 48, width: width - 2 * margin, height: 48 };
    const choices = sideways ? { ...foot, width: foot.width * 0.6 } : { ...foot, y: foot.y - 56 };
    this.difficulty.place(choices);
    place(this.deploy, sideways ? cellOf(foot, 3, 1, 2, 8) : foot);
    const top = headHeight + (sideways ? 2 : 20);
    place(this.goal, {
      ...(sideways ? { x: 205, y: 22 } : { x: margin + 2, y: 46 }),
      width: 260,
      height: 22,
    });
    const area = { ...foot, y: top, height: choices.y - top - 10 };
    for (const [index, { button, map, lines, stars }] of this.cards.entries()) {
      const card = sideways ? cellOf(area, 3, 1, index, 8) : cellOf(area, 1, 3, index, 8);
      const words: Rect = sideways
        ? { x: 0, y: card.height - 88, width: card.width, height: 60 }
        : { x: 160, y: card.height / 2 - 42, width: card.width - 164, height: 62 };
      place(button, card);
      place(map, {
        x: 8,
        y: 8,
        width: sideways ? card.width - 16 : 150,
        height: (sideways ? words.y : card.height) - 14,
      });
      stars.place(words.x + words.width / 2 - 30, words.y + words.height + 1, 20);
      lines.forEach((line, row) => place(line, cellOf(words, 1, 3, row, 0)));
    }
    return { width, height };
  }
}
