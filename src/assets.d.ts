declare module '*.woff2' {
  const url: string;
  export default url;
}

declare module '*.svg' {
  const url: string;
  export default url;
}

declare module '*.webp' {
  const url: string;
  export default url;
}

/** The painting's land mask, as a PNG. */
declare module '*.svg?land' {
  const url: string;
  export default url;
}

/** A Lingui catalogue, compiled. */
declare module '*.po' {
  export const messages: import('@lingui/core').Messages;
}
