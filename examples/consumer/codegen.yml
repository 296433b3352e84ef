schema: node_modules/pokedex-server/schema.graphql
documents: ['src/**/*.ts', '!src/generated/**']
emitLegacyCommonJSImports: false
generates:
  src/generated/:
    preset: client
    presetConfig:
      fragmentMasking: false
    config:
      useTypeImports: true
