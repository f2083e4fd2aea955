import type { ButtonSkin, Skin, Theme } from '../../../ui/theme';

/** Cyan attracts, red repels or bars the way, yellow is a switch, green is open. */
export const COLORS = {
  ink: '#5b3220',
  muted: '#93613f',
  cream: '#fff6e4',
  white: '#ffffff',
  cyan: '#0fc4ee',
  red: '#f03a3f',
  yellow: '#ffcf1f',
  green: '#2fc95e',
  orange: '#f4701b',
  blue: '#2d7fe8',
  gold: '#ffb60d',
  unearned: '#ead9c4',
};

const { ink, cream, white } = COLORS;

function chunky(fill: string, hoverFill: string, edge: string, text: string): ButtonSkin {
  return { fill, hoverFill, radius: 16, ink: text, drop: { color: edge, depth: 5 } };
}

const SHADOW = 'rgba(160, 74, 28, 0.38)';

export const BUTTONS = {
  cream: chunky(cream, white, '#d39b69', ink),
  orange: chunky(COLORS.orange, '#ff8a38', '#b4440c', white),
  blue: chunky(COLORS.blue, '#4f9bff', '#1a50a6', white),
  card: chunky(white, '#fff3da', '#dba474', ink),
  /** For buttons on a white panel, where cream would not show. */
  sand: chunky('#ffe6c2', '#fff0d8', '#d39b69', ink),
};

export const THEME: Theme = {
  font: '"Fira Sans", "Trebuchet MS", sans-serif',
  weights: { regular: 600, bold: 900 },
  mutedInk: COLORS.muted,
  accent: COLORS.orange,
  scrim: 'rgba(255, 226, 190, 0.55)',
  panel: { fill: cream, radius: 18, ink, drop: { color: SHADOW, depth: 5 } },
  dialog: {
    fill: white,
    border: '#f3c79c',
    borderWidth: 2,
    radius: 26,
    ink,
    drop: { color: SHADOW, depth: 9 },
  },
  buttons: { plain: BUTTONS.sand, primary: BUTTONS.orange, chosen: BUTTONS.blue },
};

export const STAR_INKS = { earned: COLORS.gold, unearned: COLORS.unearned };

export const TIP: Skin = { fill: 'rgba(58, 33, 24, 0.9)', radius: 17, ink: cream };

/** A flat patch of one colour, for a badge or the disc behind an icon. */
export function patch(fill: string, radius = 99): Skin {
  return { fill, radius, ink: white };
}
