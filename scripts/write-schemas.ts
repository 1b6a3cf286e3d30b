// Writes the JSON Schemas that editors use. A test fails when they are out of date.
import { writeFileSync } from "node:fs";
import { jsonSchemas } from "../src/catalog/schemas/json-schemas.ts";

for (const [name, text] of jsonSchemas()) writeFileSync(`schemas/${name}`, text);
