const path = require('node:path');
const CopyPlugin = require('copy-webpack-plugin');
const HtmlPlugin = require('html-webpack-plugin');
const { EvalSourceMapDevToolPlugin } = require('webpack');

const typescript = {
  test: /\.ts$/,
  loader: 'ts-loader',
  // `npm run types` checks types; the build only strips them.
  options: { transpileOnly: true, compilerOptions: { noEmit: false } },
};

module.exports = (_env, { mode }) => {
  const production = mode === 'production';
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
    module: { rules: [typescript, { test: /\.woff2$/, type: 'asset/resource' }] },
    plugins: [
      new HtmlPlugin({ template: 'public/index.html' }),
      // Source maps for our own code alone: the Inspector brings 5,000 modules, and they would slow the start.
      !production && new EvalSourceMapDevToolPlugin({ exclude: /node_modules/ }),
      new CopyPlugin({ patterns: [{ from: 'public', globOptions: { ignore: ['**/index.html'] } }] }),
    ],
    devtool: false,
    // The download budget is a browser test, which counts what a player really fetches.
    performance: false,
    cache: { type: 'filesystem', buildDependencies: { config: [__filename] } },
    stats: 'minimal',
    devServer: { host: 'localhost', static: false, hot: false },
  };
};
