declare module '*.woff2' {
  const url: string;
  export default url;
}

declare module '*.webp' {
  const url: string;
  export default url;
}

/** Webpack's way to import a whole folder. For a folder of pictures, it gives each one's URL. */
declare const require: { context(folder: string): (file: string) => string };

/** A Lingui catalogue, compiled. */
declare module '*.po' {
  export const messages: import('@lingui/core').Messages;
}

declare module '*.css' {
  const text: string;
  export default text;
}

interface ImportMeta {
  /** Webpack bundles every file in the folder that matches, and the function gives each one's address. */
  webpackContext(folder: string, options: { regExp: RegExp }): (path: string) => string;
}
