const path = require('node:path');
const CopyPlugin = require('copy-webpack-plugin');
const HtmlPlugin = require('html-webpack-plugin');
const { BannerPlugin, DefinePlugin, EvalSourceMapDevToolPlugin } = require('webpack');
const { GenerateSW } = require('workbox-webpack-plugin');
const { LevelSchemasPlugin } = require('./build/levelSchemas');
const { licenceNotices, NoticesPlugin } = require('./build/notices');
const { OneFilePlugin } = require('./build/oneFile');
const { QuickStartPlugin } = require('./build/quickStart');

const typescript = {
  test: /\.ts$/,
  loader: 'ts-loader',
  // `npm run types` checks types; the build only strips them.
  options: { transpileOnly: true, compilerOptions: { noEmit: false } },
};

/** English comes with the code. The other languages are JSON, as files or inline. */
const catalogues = (type, generator) => ({
  test: /\.po$/,
  loader: path.resolve(__dirname, 'build/catalogues.js'),
  rules: [{ resourceQuery: /json/, type, generator }],
});

/** The Workshop's and the metagame's styles load with their code. */
const styles = { test: /\.css$/, include: path.resolve(__dirname, 'src'), type: 'asset/source' };

/** Fonts and pictures, as files or inline. */
const assets = (type) => ({ test: /\.(woff2|webp)$/, type });

const common = {
  resolve: { extensions: ['.ts', '.js'] },
  // The download budget is a browser test, which counts what a player really fetches.
  performance: false,
  devtool: false,
  stats: 'errors-warnings',
  cache: { type: 'filesystem', buildDependencies: { config: [__filename] } },
};

function constants(hasServiceWorker) {
  const base = process.env.PATHGUARD_BASE_URL ?? '';
  if (base && !URL.canParse(base))
    throw new Error(`PATHGUARD_BASE_URL must be a whole address, not "${base}".`);
  return new DefinePlugin({ PUBLIC_BASE_URL: JSON.stringify(base), HAS_SERVICE_WORKER: hasServiceWorker });
}

function web(production) {
  return {
    ...common,
    name: 'web',
    entry: './src/main.ts',
    output: {
      path: path.resolve(__dirname, 'dist/web'),
      filename: production ? '[name].[contenthash:8].js' : '[name].js',
      assetModuleFilename: '[name].[contenthash:8][ext]',
      // The entry script is part of the page, so it cannot work this out from an address of its own.
      publicPath: '',
      clean: true,
    },
    module: {
      rules: [
        typescript,
        catalogues('asset/resource', { filename: '[path][name].[contenthash:8].json' }),
        styles,
        assets('asset/resource'),
      ],
    },
    plugins: [
      constants(production),
      new HtmlPlugin({ template: 'public/index.html', inject: !production }),
      production && new QuickStartPlugin({ forGames: ['engine', 'screen'], forLauncher: ['metagame'] }),
      // Source maps for our own code alone: the Inspector brings 5,000 modules, and they would slow the start.
      !production && new EvalSourceMapDevToolPlugin({ exclude: /node_modules/ }),
      new CopyPlugin({
        patterns: [{ from: '*', context: 'public', globOptions: { ignore: ['**/index.html'] } }],
      }),
      production && new NoticesPlugin('licences.txt'),
      production &&
        new GenerateSW({
          inlineWorkboxRuntime: true,
          // So that the tab of the first visit plays offline too.
          clientsClaim: true,
          sourcemap: false,
          cleanupOutdatedCaches: true,
          maximumFileSizeToCacheInBytes: 5e6,
          ignoreURLParametersMatching: [/.*/],
        }),
    ],
    optimization: {
      // One-letter names and short ids take 5 KB off a game's download.
      mangleExports: production && 'size',
      moduleIds: production ? 'size' : 'named',
      // The worker stays in one piece, so that no chunk of the page is split to share code with it.
      splitChunks: { chunks: (chunk) => chunk.name !== 'worker' && !chunk.canBeInitial() },
    },
    stats: 'minimal',
    devServer: { host: 'localhost', static: false, hot: false },
  };
}

const oneFile = {
  ...common,
  name: 'one-file',
  entry: './src/main.ts',
  output: {
    path: path.resolve(__dirname, 'dist'),
    filename: 'pathguard.js',
    chunkFilename: 'worker.js',
    publicPath: '',
  },
  module: {
    rules: [
      typescript,
      catalogues('asset/inline', { dataUrl: { mimetype: 'application/json' } }),
      styles,
      assets('asset/inline'),
    ],
    parser: { javascript: { dynamicImportMode: 'eager' } },
  },
  plugins: [constants(false), new OneFilePlugin('pathguard.html', licenceNotices)],
  optimization: { minimize: false, splitChunks: false },
};

const cli = {
  ...common,
  name: 'cli',
  target: 'node20',
  // The balance harness's threads load thread.js.
  entry: {
    cli: './src/cli/main.ts',
    thread: { import: './src/cli/thread.ts', library: { type: 'commonjs-static' } },
  },
  output: { path: path.resolve(__dirname, 'dist') },
  module: { rules: [typescript], parser: { javascript: { dynamicImportMode: 'eager' } } },
  externals: { sirv: 'commonjs sirv', 'cli-progress': 'commonjs cli-progress', tinypool: 'import tinypool' },
  plugins: [
    new BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, test: 'cli.js' }),
    new NoticesPlugin('cli.licences.txt'),
    new LevelSchemasPlugin('schemas'),
  ],
  optimization: { minimize: false },
};

module.exports = (_env, { mode }) => [web(mode === 'production'), oneFile, cli];
