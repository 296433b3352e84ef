// Every place where the catalog departs from its sources, each with its reason.
import type { EvolutionFacts, FormKind, Language } from '../../src/domain/national-dex.js';

export const NAME_CORRECTIONS: Partial<Record<number, Partial<Record<Language, string>>>> = {
  // The source cuts these off at the hyphen.
  619: { DE: 'Lin-Fu' },
  620: { DE: 'Wie-Shu' },
  674: { DE: 'Pam-Pam' },
  // The source gives it Porygon's name.
  233: { TH: 'โพรีกอน2' },
  // The source drops the accents, and leaves one name in English.
  669: { ES: 'Flabébé' },
  772: { ES: 'Código Cero' },
  // The source has a Latin letter among the Cyrillic ones.
  760: { RU: 'Бевеар' },
  783: { RU: 'Хакамо-о' },
  784: { RU: 'Коммо-о' },
};

export const FORM_CORRECTIONS: Partial<Record<string, { kind?: FormKind; label?: string | null }>> =
  {
    // A cap, not a regional form.
    'pikachu-alola': { kind: 'COSMETIC' },
    // It appears only in one battle, though the source does not say so.
    'eternatus-eternamax': { kind: 'BATTLE_ONLY' },
    // The source calls it Midday, after what it evolves into.
    rockruff: { label: null },
  };

export const EVOLUTION_CORRECTIONS: Partial<
  Record<string, Partial<EvolutionFacts> & { from?: string[] }>
> = {
  // The source has no parent for it, since Meltan evolves only in Pokémon GO.
  melmetal: { from: ['meltan'], method: 'OTHER', condition: 'Use 400 Meltan Candy in Pokémon GO' },
  // The source has room for one parent only.
  gholdengo: { from: ['gimmighoul', 'gimmighoul-roaming'] },
  mothim: { from: ['burmy', 'burmy-sandy', 'burmy-trash'] },
  // The source gives the level alone.
  shedinja: { condition: 'Evolve Nincada at level 20 with a free place in the party' },
  // The source has the item in its free text.
  kleavor: { condition: 'Use Black Augurite' },
};
