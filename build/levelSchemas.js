const { toJsonSchema } = require('@valibot/to-json-schema');
const { createJiti } = require('jiti');
const v = require('valibot');
const { Compilation, sources } = require('webpack');

/** A choice that the game makes by looking at the value is, in JSON Schema, any of its outcomes. */
function convert(schema, samples) {
  return toJsonSchema(schema, {
    // Checks of meaning, such as that a corner is in line with the last, have no equivalent.
    errorMode: 'ignore',
    overrideSchema({ valibotSchema }) {
      if (valibotSchema.type === 'lazy') {
        const outcomes = samples.map((sample) =>
          JSON.stringify(inner(valibotSchema.getter(sample), samples)),
        );
        const anyOf = [...new Set(outcomes)].map((text) => JSON.parse(text));
        return { anyOf };
      }
      // `listOf` counts its items before it reads them.
      const [first, ...rest] = valibotSchema.pipe?.flatMap((step) => step.pipe ?? step) ?? [];
      const typed = first?.type === 'array' && rest.find(({ type }) => type === 'array');
      return typed && inner(v.pipe(typed, ...rest.filter(({ type }) => /_length$/.test(type))), samples);
    },
  });
}

function inner(schema, samples) {
  return { ...convert(schema, samples), $schema: undefined };
}

/** The JSON Schema of one game's level files. */
function levelSchemaOf({ id, levels, levelSchema }) {
  const modes = new Set(levels.map(({ document }) => document.mode));
  const schema = convert(levelSchema, ['', ...[...modes].map((mode) => ({ mode }))]);
  return {
    ...schema,
    title: `A Pathguard level for ${id}`,
    type: 'object',
    properties: { ...schema.properties, game: { const: id } },
  };
}

/** Emits `<folder>/<game>.json` for each game. */
class LevelSchemasPlugin {
  constructor(folder) {
    this.folder = folder;
  }

  apply(compiler) {
    compiler.hooks.thisCompilation.tap('LevelSchemasPlugin', (compilation) => {
      compilation.hooks.processAssets.tapPromise(
        { name: 'LevelSchemasPlugin', stage: Compilation.PROCESS_ASSETS_STAGE_ADDITIONAL },
        async () => {
          const { ALL_RULES } = await createJiti(__filename).import('../src/games/headless.ts');
          for (const rules of ALL_RULES) {
            const text = `${JSON.stringify(levelSchemaOf(rules), undefined, 2)}\n`;
            compilation.emitAsset(`${this.folder}/${rules.id}.json`, new sources.RawSource(text));
          }
        },
      );
    });
  }
}

module.exports = { LevelSchemasPlugin, levelSchemaOf };
