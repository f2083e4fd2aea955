const { readdirSync, readFileSync } = require('node:fs');
const path = require('node:path');
const { Compilation, sources } = require('webpack');

/** The licence and notice files of every package that a compilation has read, as one text. */
function licenceNotices(compilation, more = []) {
  const folders = [...compilation.modules]
    .flatMap((module) => module.modules ?? [module])
    .map(({ resource = '' }) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(resource)?.[0])
    .filter(Boolean);
  const notices = [...new Set([...folders, ...more])].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    if (files.length === 0) throw new Error(`${name} has no licence file to pass on.`);
    return [
      `${name} ${version}`,
      ...files.map((file) => readFileSync(path.join(folder, file), 'utf8').trim()),
    ].join('\n\n');
  });
  return `${['Pathguard contains these libraries and fonts.', ...notices].join(`\n\n${'='.repeat(78)}\n\n`)}\n`;
}

/** The folders of a package and of all that it depends on, as resolved from the folder `from`. */
function withDependencies(name, from) {
  const manifest = require.resolve(`${name}/package.json`, { paths: [from] });
  const folder = path.dirname(manifest);
  const { dependencies = {} } = require(manifest);
  return [folder, ...Object.keys(dependencies).flatMap((needed) => withDependencies(needed, folder))];
}

class NoticesPlugin {
  constructor(filename) {
    this.filename = filename;
  }

  apply(compiler) {
    // The service worker is built apart, so its libraries are not among the modules. Nor can they be read
    // from the worker: it precaches these notices, so it is built after them.
    const hasWorker = compiler.options.plugins.some((plugin) => plugin?.constructor.name === 'GenerateSW');
    const more = hasWorker ? withDependencies('workbox-precaching', __dirname) : [];
    compiler.hooks.thisCompilation.tap('NoticesPlugin', (compilation) => {
      compilation.hooks.processAssets.tap(
        { name: 'NoticesPlugin', stage: Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL },
        () => compilation.emitAsset(this.filename, new sources.RawSource(licenceNotices(compilation, more))),
      );
    });
  }
}

module.exports = { licenceNotices, NoticesPlugin };
