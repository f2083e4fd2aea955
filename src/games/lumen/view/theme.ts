import type { Theme } from '../../../ui/theme';

export const INKS = {
  paper: '#f4ecdc',
  mist: '#a9b8d6',
  lamp: '#ffd98a',
  ember: '#d9742f',
  cold: '#1b2747',
  alarm: '#ff9d8a',
};

const BORDER = 'rgba(255, 217, 138, 0.3)';

export const THEME: Theme = {
  font: 'Lora, serif',
  weights: { regular: 500, bold: 700 },
  mutedInk: INKS.mist,
  accent: INKS.lamp,
  scrim: 'rgba(3, 7, 20, 0.35)',
  panel: { fill: 'rgba(6, 12, 30, 0.82)', border: BORDER, radius: 16, ink: INKS.paper },
  dialog: { fill: 'rgba(12, 22, 48, 0.96)', border: BORDER, radius: 20, ink: INKS.paper },
  buttons: {
    plain: {
      fill: 'rgba(14, 26, 56, 0.75)',
      hoverFill: '#27396a',
      border: BORDER,
      radius: 22,
      ink: INKS.paper,
    },
    primary: { fill: INKS.lamp, hoverFill: '#ffedc0', radius: 22, ink: '#2a1a06' },
    chosen: { fill: INKS.paper, hoverFill: '#ffffff', radius: 22, ink: '#101a36' },
  },
};
