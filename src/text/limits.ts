export const limits = {
  codes: 50_000,
  fileBytes: 1_000_000,
  codeLength: 120,
  textLength: 2000,
  sourceBytes: 10_000_000,
  importBytes: 100_000_000,
  yamlAliases: 100,
  yamlDepth: 32,
  jsonDepth: 500,
  markdownDepth: 64,
  pasteBytes: 20_000_000,
  scanBytes: 50_000_000,
};
