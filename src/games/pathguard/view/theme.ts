import type { Skin, Theme } from '../../../ui/theme';

const INK = '#e6eeff';
const BORDER = 'rgba(122, 156, 255, 0.32)';

/** Text colours match their subject, such as gold for coins and lavender for towers. */
export const INKS = { gold: '#ffd257', teal: '#6be8c6', lavender: '#c5c3ff', red: '#ff8f9a' };

export const THEME: Theme = {
  font: 'Nunito, sans-serif',
  weights: { regular: 600, bold: 800 },
  mutedInk: '#a3b5e3',
  accent: INKS.teal,
  scrim: 'rgba(4, 7, 20, 0.6)',
  panel: { fill: 'rgba(10, 17, 44, 0.76)', border: BORDER, radius: 14, ink: INK },
  dialog: { fill: '#0d1534', border: BORDER, radius: 18, ink: INK },
  buttons: {
    plain: { fill: 'rgba(18, 29, 68, 0.8)', hoverFill: '#2a3c80', border: BORDER, radius: 12, ink: INK },
    primary: { fill: '#4fd8b4', hoverFill: '#7cf0d0', radius: 12, ink: '#06222a' },
    chosen: { fill: '#aeb0ff', hoverFill: '#c5c6ff', radius: 12, ink: '#131646' },
  },
};

export const TOAST: Skin = { ...THEME.panel, fill: 'rgba(10, 17, 44, 0.86)' };
