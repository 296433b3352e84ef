import { mkdirSync, writeFileSync } from 'node:fs';
import { catalogFile, type CatalogFiles } from '../src/catalog/catalog-data.js';
import { battleData } from './catalog/battle.js';
import { evolutionsInto } from './catalog/evolutions.js';
import { learnsetData } from './catalog/learnsets.js';
import { BASE_SPECIES, SOURCE_FORMS } from './catalog/source.js';
import { speciesData } from './catalog/species.js';
import { evolutionsWithSweets } from './catalog/sweets.js';

function write<Name extends keyof CatalogFiles>(name: Name, data: CatalogFiles[Name]): void {
  mkdirSync(new URL('.', catalogFile(name)), { recursive: true });
  writeFileSync(catalogFile(name), JSON.stringify(data));
}

write('species', {
  species: BASE_SPECIES.map(speciesData),
  evolutions: evolutionsWithSweets(SOURCE_FORMS.flatMap(evolutionsInto)),
});
write('battle', battleData());
write('learnsets', learnsetData());
