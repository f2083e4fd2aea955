/** How a panel or a button is painted. Colours are CSS colours. */
export interface Skin {
  readonly fill: string;
  readonly border?: string;
  readonly borderWidth?: number;
  readonly radius: number;
  /** If given, the fill fades to this toward the bottom. */
  readonly fillBottom?: string;
  /** A hard shadow, this many points below. */
  readonly drop?: { readonly color: string; readonly depth: number };
  /** Text and icons on it. */
  readonly ink: string;
}

export interface ButtonSkin extends Skin {
  readonly hoverFill: string;
}

/** A game's look, as the shared widgets and dialogs need it. */
export interface Theme {
  /** A CSS font family list. */
  readonly font: string;
  readonly weights: { readonly regular: number; readonly bold: number };
  readonly mutedInk: string;
  readonly accent: string;
  /** Dims the game behind a dialog. */
  readonly scrim: string;
  readonly panel: Skin;
  readonly dialog: Skin;
  readonly buttons: {
    readonly plain: ButtonSkin;
    readonly primary: ButtonSkin;
    /** A switch that is on, or the chosen one of several. */
    readonly chosen: ButtonSkin;
  };
}
