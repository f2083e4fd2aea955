import type { ButtonSkin, Theme } from '../../../ui/theme';

export const INKS = {
  text: '#e8f6ff',
  muted: '#9fb0dc',
  cyan: '#2ee6ff',
  pink: '#ff4fd8',
  gold: '#ffd84a',
  green: '#5dffa0',
  red: '#ff5c7a',
  /** No enemy has a colour near this. */
  road: '#8a5cff',
};

export const STAR_INKS = { earned: INKS.gold, unearned: '#454d85' };

const BORDER = 'rgba(46, 230, 255, 0.35)';
const plain: ButtonSkin = {
  fill: '#0e102a',
  hoverFill: '#232a63',
  border: BORDER,
  radius: 4,
  ink: INKS.text,
};

export const THEME: Theme = {
  font: 'Rajdhani, sans-serif',
  weights: { regular: 600, bold: 700 },
  mutedInk: INKS.muted,
  accent: INKS.cyan,
  scrim: 'rgba(3, 3, 12, 0.55)',
  panel: { fill: 'rgba(8, 9, 26, 0.96)', border: BORDER, radius: 5, ink: INKS.text },
  dialog: {
    fill: 'rgba(15, 12, 40, 0.97)',
    fillBottom: 'rgba(7, 8, 24, 0.97)',
    border: INKS.pink,
    radius: 6,
    ink: INKS.text,
  },
  buttons: {
    plain,
    primary: { fill: INKS.pink, hoverFill: '#ff86e4', radius: 4, ink: '#16031a' },
    chosen: { fill: INKS.cyan, hoverFill: '#8af1ff', radius: 4, ink: '#02161c' },
  },
};

export const BUTTONS = {
  upgrade: { fill: INKS.green, hoverFill: '#a2ffc9', radius: 4, ink: '#031a0d' },
  sell: { ...plain, border: INKS.gold, ink: INKS.gold },
  /** A disabled look. The button still takes presses, so that the game can explain why the action is refused. */
  waiting: { ...plain, hoverFill: plain.fill, border: 'rgba(159, 176, 220, 0.25)', ink: INKS.muted },
} satisfies Record<string, ButtonSkin>;
