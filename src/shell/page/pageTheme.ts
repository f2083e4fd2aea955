import type { Theme } from '../../ui/theme';

/** Dresses the page's own dialogs and its replay bar in a game's theme, for as long as the game is open. */
export function applyPageTheme({ font, accent, mutedInk, dialog, buttons }: Theme, until: AbortSignal): void {
  const { style } = document.body;
  const variables = {
    font,
    accent,
    muted: mutedInk,
    ink: dialog.ink,
    panel: dialog.fill,
    border: dialog.border ?? accent,
    radius: `${buttons.plain.radius}px`,
    button: buttons.plain.fill,
    'button-ink': buttons.plain.ink,
    primary: buttons.primary.fill,
    'primary-ink': buttons.primary.ink,
  };
  for (const [name, value] of Object.entries(variables)) style.setProperty(`--${name}`, value);
  until.addEventListener('abort', () =>
    Object.keys(variables).forEach((name) => style.removeProperty(`--${name}`)),
  );
}
