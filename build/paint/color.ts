export type Rgb = readonly [r: number, g: number, b: number];
/** `#rrggbb`, or the three values from 0 to 255. */
export type Color = string | Rgb;

export function rgb(color: Color): Rgb {
  if (typeof color !== 'string') return color;
  const value = parseInt(color.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function mix(from: Color, to: Color, share: number): Rgb {
  const [a, b, t] = [rgb(from), rgb(to), Math.min(1, Math.max(0, share))];
  return [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t, a[2] + (b[2] - a[2]) * t];
}

/** The colour at `share` of the way along a list of them. */
export function ramp(colors: readonly Color[], share: number): Rgb {
  const at = Math.min(0.9999, Math.max(0, share)) * (colors.length - 1);
  return mix(colors[Math.floor(at)] as Color, colors[Math.ceil(at)] as Color, at % 1);
}

/** Below 0 it goes toward a cool shade, and above toward a warm light, as a painter would mix it. */
export function lit(color: Color, amount: number): Rgb {
  return amount < 0 ? mix(color, '#141830', -amount) : mix(color, '#fff4dc', amount);
}

export function css(color: Color, alpha = 1): string {
  return `rgba(${rgb(color).map(Math.round).join()},${alpha.toFixed(3)})`;
}
