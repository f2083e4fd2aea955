import { readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import webpack from 'webpack';

/** One of the tests' own pages, as a script for a browser. */
export async function bundle(entry) {
  const output = {
    path: path.resolve('test-results/pages'),
    filename: `${path.basename(entry, '.ts')}.js`,
    publicPath: '',
  };
  const stats = await promisify(webpack)({
    mode: 'production',
    entry: path.resolve(entry),
    output,
    resolve: { extensions: ['.ts', '.js'] },
    module: {
      rules: [
        {
          test: /\.ts$/,
          loader: 'ts-loader',
          options: { transpileOnly: true, compilerOptions: { noEmit: false } },
        },
      ],
      parser: { javascript: { dynamicImportMode: 'eager' } },
    },
    optimization: { minimize: false },
  });
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  return readFileSync(path.join(output.path, output.filename), 'utf8');
}
