const { readFileSync } = require('node:fs');
const path = require('node:path');
const { Compilation, sources } = require('webpack');
const { inlineScript } = require('./quickStart');

const readPublic = (name) => readFileSync(path.join(__dirname, '../public', name), 'utf8');

/** Folds the script, its worker, the styles, the icon and the licences into the page, and emits that alone. */
class OneFilePlugin {
  constructor(filename, notices) {
    this.filename = filename;
    this.notices = notices;
  }

  apply(compiler) {
    compiler.hooks.thisCompilation.tap('OneFilePlugin', (compilation) => {
      compilation.hooks.processAssets.tap(
        { name: 'OneFilePlugin', stage: Compilation.PROCESS_ASSETS_STAGE_REPORT },
        (assets) => {
          const { filename: scriptName, chunkFilename: workerName } = compiler.options.output;
          const worker = JSON.stringify(String(assets[workerName].source()));
          const workerUrl = `URL.createObjectURL(new Blob([${worker}], { type: 'text/javascript' }))`;
          const script = String(assets[scriptName].source()).replace(`"${workerName}"`, () => workerUrl);
          const notices = this.notices(compilation).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
          const page = readPublic('index.html')
            .replace(/<link rel="(manifest|apple-touch-icon)".*?>/g, '')
            .replace(
              /<link rel="stylesheet" href="(.*?)" \/>/g,
              (_, name) => `<style>\n${readPublic(name)}</style>`,
            )
            .replaceAll('"icon.svg"', `"data:image/svg+xml,${encodeURIComponent(readPublic('icon.svg'))}"`)
            .replace(
              /<a href="licences.txt".*?<\/a\s*>/s,
              () => `<details><summary>Licences</summary><pre>${notices}</pre></details>`,
            )
            .replace('</body>', () => `${inlineScript(`\n${script}\n`)}\n</body>`);
          for (const name of [scriptName, workerName]) compilation.deleteAsset(name);
          compilation.emitAsset(this.filename, new sources.RawSource(page));
        },
      );
    });
  }
}

module.exports = { OneFilePlugin };
