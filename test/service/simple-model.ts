// The rules again, as plainly as they can be put: arrays, scans and no database.

interface Kept {
  id: number;
  nickname: string | null;
  level: number | null;
  captured: boolean;
}

export class SimpleModel {
  isOn = true;
  lastId = 0;
  species: { number: number; name: string; description: string | null; pokemon: Kept[] }[] = [];
  history = { SIGHTINGS: [] as string[], CAPTURES: [] as string[] };

  register({ number, name, description }) {
    if (!this.species.some((species) => species.number === number)) {
      this.species.push({ number, name, description, pokemon: [] });
    }
    return this.species.find((species) => species.number === number)!;
  }

  sight({ species, nickname, level, captured }) {
    if (!this.isOn) return 'POWERED_OFF';
    this.register(species).pokemon.push({ id: ++this.lastId, nickname, level, captured });
    this.history.SIGHTINGS.push(nickname ?? species.name);
    if (captured) this.history.CAPTURES.unshift(nickname ?? species.name);
    return 'done';
  }

  evolve({ pokemon: { species: number, nickname }, into }) {
    if (!this.isOn) return 'POWERED_OFF';
    const from = this.species.find((species) => species.number === number);
    const oldestFirst = from?.pokemon.toSorted((a, b) => a.id - b.id) ?? [];
    const called = (pokemon) => pokemon.nickname ?? from!.name;
    const exact = oldestFirst.filter((pokemon) => called(pokemon) === nickname);
    const anyCase = oldestFirst.filter(
      (pokemon) => called(pokemon).toLowerCase() === nickname.toLowerCase(),
    );
    const namesakes = exact.length > 0 ? exact : anyCase;
    const chosen = namesakes.find(({ captured }) => captured);
    if (!chosen) return namesakes.length > 0 ? 'NOT_CAPTURED' : 'UNKNOWN_POKEMON';
    from!.pokemon = from!.pokemon.filter((pokemon) => pokemon !== chosen);
    this.register(into).pokemon.push(chosen);
    return 'done';
  }

  take(list, first) {
    if (!this.isOn) return 'POWERED_OFF';
    this.history[list].splice(0, first ?? Infinity);
    return 'done';
  }
}
