import type { Dice } from './dice.js';

const LAPS = 10;
const FULL_ENERGY = 100;

const EVENTS = [
  { text: '⚙️ Problemes mecànics.', gains: false, least: 10, most: 30 },
  { text: '⛽ Posar combustible.', gains: true, least: 10, most: 25 },
  { text: '🌧️ Condicions meteorològiques adverses.', gains: false, least: 5, most: 20 },
] as const;

const VICTORY = `🎉 Has completat les ${LAPS} voltes i has creuat la línia de meta amb energia restant! Enhorabona!`;
const DEFEAT = "💥 T'has quedat sense energia i no has pogut acabar la cursa. Has perdut!";

/** The lines that tell one race. */
export function race(roll: Dice): string[] {
  const lines = ['Benvingut a la Cursa de Fórmula 1!'];
  let energy = FULL_ENERGY;
  for (let lap = 1; lap <= LAPS && energy > 0; lap++) {
    lines.push(`Volta ${lap}: Energia: ${energy}`);
    const event = lap < LAPS ? EVENTS[roll(0, EVENTS.length - 1)] : undefined;
    if (event) {
      const points = roll(event.least, event.most);
      energy = Math.min(FULL_ENERGY, energy + (event.gains ? points : -points));
      lines.push(event.text, `  ${event.gains ? 'Ganes' : 'Perds'} ${points} punts d'energia.`);
    }
  }
  return [...lines, energy > 0 ? VICTORY : DEFEAT];
}
