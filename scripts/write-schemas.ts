// Writes the JSON Schemas that editors use, and the phrases that translators start from. A test fails when they are out of date.
import { writeFileSync } from "node:fs";
import { jsonSchemas } from "../src/catalog/schemas/json-schemas.ts";
import { englishPhrases } from "../src/wording/all-phrases.ts";

for (const [name, text] of jsonSchemas()) writeFileSync(`schemas/${name}`, text);
writeFileSync("translations/en.json", `${JSON.stringify(englishPhrases, null, 2)}\n`);
