const path = require('node:path');
const CopyPlugin = require('copy-webpack-plugin');
const HtmlPlugin = require('html-webpack-plugin');
const { BannerPlugin, EvalSourceMapDevToolPlugin } = require('webpack');

const typescript = {
  test: /\.ts$/,
  loader: 'ts-loader',
  // `npm run types` checks types; the build only strips them.
  options: { transpileOnly: true, compilerOptions: { noEmit: false } },
};

function web(production) {
  return {
    name: 'web',
    entry: './src/main.ts',
    output: {
      path: path.resolve(__dirname, 'dist/web'),
      filename: production ? '[name].[contenthash:8].js' : '[name].js',
      assetModuleFilename: '[name].[contenthash:8][ext]',
      clean: true,
    },
    resolve: { extensions: ['.ts', '.js'] },
    module: { rules: [typescript, { test: /\.(woff2|svg)$/, type: 'asset/resource' }] },
    plugins: [
      new HtmlPlugin({ template: 'public/index.html' }),
      // Source maps for our own code alone: the Inspector brings 5,000 modules, and they would slow the start.
      !production && new EvalSourceMapDevToolPlugin({ exclude: /node_modules/ }),
      new CopyPlugin({
        patterns: [{ from: 'public', globOptions: { ignore: ['**/index.html', '**/towns/**'] } }],
      }),
    ],
    devtool: false,
    // The download budget is a browser test, which counts what a player really fetches.
    performance: false,
    cache: { type: 'filesystem', buildDependencies: { config: [__filename] } },
    stats: 'minimal',
    devServer: { host: 'localhost', static: false, hot: false },
  };
}

const cli = {
  name: 'cli',
  target: 'node20',
  // The balance harness's threads load trial.js.
  entry: {
    cli: './src/cli/main.ts',
    trial: { import: './src/cli/trial.ts', library: { type: 'commonjs-static' } },
  },
  output: { path: path.resolve(__dirname, 'dist') },
  resolve: { extensions: ['.ts', '.js'] },
  module: { rules: [typescript] },
  externals: { sirv: 'commonjs sirv', 'cli-progress': 'commonjs cli-progress', tinypool: 'import tinypool' },
  plugins: [new BannerPlugin({ banner: '#!/usr/bin/env node', raw: true, test: 'cli.js' })],
  optimization: { minimize: false },
  stats: 'errors-warnings',
};

module.exports = (_env, { mode }) => [web(mode === 'production'), cli];
