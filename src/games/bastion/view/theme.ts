import type { Theme } from '../../../ui/theme';

export const INKS = {
  cream: '#fbecd0',
  muted: '#d2ad8a',
  ember: '#ff9b3d',
  gold: '#ffd36b',
  blood: '#ff6f5e',
  ward: '#9fdcff',
};

const BRASS = 'rgba(226, 160, 88, 0.55)';
const drop = { color: 'rgba(16, 6, 4, 0.6)', depth: 3 };

export const THEME: Theme = {
  font: 'Signika, sans-serif',
  weights: { regular: 500, bold: 700 },
  mutedInk: INKS.muted,
  accent: INKS.ember,
  scrim: 'rgba(20, 7, 6, 0.62)',
  panel: { fill: 'rgba(38, 19, 15, 0.92)', border: BRASS, radius: 9, ink: INKS.cream },
  dialog: {
    fill: '#3a1e16',
    fillBottom: '#24110e',
    border: BRASS,
    borderWidth: 2,
    radius: 12,
    ink: INKS.cream,
  },
  buttons: {
    plain: { fill: '#54301f', hoverFill: '#73432a', border: BRASS, radius: 9, drop, ink: INKS.cream },
    primary: {
      fill: '#ffb14f',
      fillBottom: '#ee7c2a',
      hoverFill: '#ffd08a',
      radius: 9,
      drop,
      ink: '#331204',
    },
    chosen: { fill: INKS.gold, hoverFill: '#ffe6a6', radius: 9, drop, ink: '#331204' },
  },
};
