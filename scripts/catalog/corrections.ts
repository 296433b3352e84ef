// Every place where the catalog departs from its sources, each with its reason.
import type { Term } from '../../src/catalog/catalog-data.js';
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
  // PokéAPI's table has a variant of one character.
  223: { ZH_HANT: '鐵炮魚' },
  258: { ZH_HANS: '水跃鱼' },
  259: { ZH_HANS: '沼跃鱼' },
  339: { ZH_HANS: '泥泥鳅' },
  738: { ZH_HANT: '鍬農炮蟲' },
  793: { ZH_HANS: '虚吾伊德' },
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
  palafin: { condition: 'Reach level 38 while playing with someone in the Union Circle' },
  // The source does not say what decides between two choices.
  silcoon: { condition: 'Reach level 7, for half of all Wurmple (set by a hidden value)' },
  cascoon: { condition: 'Reach level 7, for half of all Wurmple (set by a hidden value)' },
  solgaleo: { condition: 'Reach level 53 in Sun, Ultra Sun, Sword or Scarlet' },
  lunala: { condition: 'Reach level 53 in Moon, Ultra Moon, Shield or Violet' },
  toxtricity: {
    condition:
      'Reach level 30 with an Adamant, Brave, Docile, Hardy, Hasty, Impish, Jolly, Lax, Naive, Naughty, Quirky, Rash or Sassy nature',
  },
  'toxtricity-low-key': {
    condition:
      'Reach level 30 with a Bashful, Bold, Calm, Careful, Gentle, Lonely, Mild, Modest, Quiet, Relaxed, Serious or Timid nature',
  },
  'dudunsparce-three-segment': { condition: 'Level up knowing Hyper Drill, for 1 in 100' },
  'maushold-four': { condition: 'Reach level 25, for 99 in 100' },
  maushold: { condition: 'Reach level 25, for 1 in 100' },
  // The source has the rule of older games.
  sylveon: {
    method: 'FRIENDSHIP',
    condition: 'Level up with high friendship, knowing a Fairy-type move',
  },
  probopass: { method: 'ITEM', item: 'Thunder Stone', condition: 'Use Thunder Stone' },
  urshifu: { method: 'ITEM', item: 'Scroll of Darkness', condition: 'Use Scroll of Darkness' },
  'urshifu-rapid-strike': {
    method: 'ITEM',
    item: 'Scroll of Waters',
    condition: 'Use Scroll of Waters',
  },
  // The source has the item in its free text.
  kleavor: { item: 'Black Augurite', condition: 'Use Black Augurite' },
  ursaluna: { method: 'ITEM', item: 'Peat Block', condition: 'Use Peat Block under a full moon' },
};

/** The source lacks these, though each evolves a Pokémon. */
export const MISSING_ITEMS: readonly Term[] = [
  { name: 'Black Augurite', generation: 8, description: 'Evolves Scyther into Kleavor.' },
  { name: 'Peat Block', generation: 8, description: 'Evolves Ursaring under a full moon.' },
  {
    name: 'Scroll of Darkness',
    generation: 9,
    description: 'Evolves Kubfu into Single Strike Urshifu.',
  },
  {
    name: 'Scroll of Waters',
    generation: 9,
    description: 'Evolves Kubfu into Rapid Strike Urshifu.',
  },
];
