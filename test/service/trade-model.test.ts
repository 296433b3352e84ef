import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PokedexError } from '../../src/domain/errors.js';
import { progressThrough } from '../../src/domain/queries/progress.js';
import { contentsOf, sharedDatabase } from '../support/service.js';

const TRAINERS = 3;
const who = fc.nat(TRAINERS - 1);
const weighted = (weight, shape) => ({
  weight,
  arbitrary: fc.record({ who, on: fc.nat(1), ...shape }),
});
const step = fc.oneof(
  weighted(6, { offerTo: who, give: fc.nat(2), get: fc.nat(2) }),
  weighted(6, { accept: fc.constantFrom(0, 0, 1, -1) }),
  weighted(1, { cancel: fc.nat(2) }),
  weighted(1, { edit: fc.nat(2) }),
  weighted(1, { catch: fc.constant(true) }),
  weighted(2, { undo: fc.constant(true) }),
  weighted(1, { isOn: fc.constant(false) }),
  weighted(5, { isOn: fc.constant(true) }),
);

/** Each trainer is a list of Pokémon, with the lists that undo would go back to. */
class Model {
  trainers = Array.from({ length: TRAINERS }, () => ({ isOn: true, lastId: 0, own: [], past: [] }));
  offers = [];
  made = 0;

  change(trainer, own) {
    trainer.past.push(trainer.own);
    trainer.own = own;
  }

  /** An offer is accepted by the one whom it was made to. */
  actorOf(step) {
    const offer = 'accept' in step && this.offers.at(step.accept);
    return offer ? this.trainers.indexOf(offer.to) : step.who;
  }

  /** What to send, and what it does if it must succeed. Undefined if there is nothing to send. */
  plan(step, handles) {
    const me = this.trainers[this.actorOf(step)];
    if ('isOn' in step) {
      const input = step.isOn ? { ignoreFile: true, allowRemovals: false } : null;
      return [step.isOn ? 'POWER_ON' : 'POWER_OFF', input, () => (me.isOn = step.isOn)];
    }
    const [action, input, effect] = this.#planWhileOn(step, me, handles) ?? [];
    return action && [action, input, me.isOn && effect];
  }

  #planWhileOn(step, me, handles) {
    if (step.undo) return ['UNDO', null, () => (me.own = me.past.pop() ?? me.own)];
    if (step.catch) {
      const [nickname, level] = [`p${++this.made}`, 1];
      const input = {
        species: { number: 1 + (this.made % 4) },
        nickname,
        level,
        captured: true,
        shiny: this.made % 3 === 0,
      };
      return [
        'SIGHT',
        input,
        () => this.change(me, [...me.own, { id: ++me.lastId, nickname, level }]),
      ];
    }
    if ('edit' in step) {
      const old = me.own[step.edit];
      const edited = old && { ...old, level: ++this.made + 1 };
      const effect = () => this.change(me, me.own.with(step.edit, edited));
      return old && ['EDIT_POKEMON', { id: old.id, level: edited.level }, effect];
    }
    if ('offerTo' in step) {
      const to = this.trainers[step.offerTo];
      const [give, get] = [me.own.slice(0, step.give), to.own.slice(0, step.get)];
      const input = {
        to: handles[step.offerTo],
        give: give.map(({ id }) => id),
        get: get.map(({ id }) => id),
      };
      const isFit = to !== me && to.isOn && give.length + get.length > 0;
      const effect = ({ trade }) =>
        this.offers.unshift({ id: trade.id, from: me, to, give, get, isOpen: true });
      return ['OFFER_TRADE', input, isFit && effect];
    }
    if ('cancel' in step) {
      const offer = this.offers[step.cancel];
      const mayCancel = offer?.isOpen && [offer.from, offer.to].includes(me);
      return offer && ['CANCEL_TRADE', offer.id, mayCancel && (() => (offer.isOpen = false))];
    }
    const offer = this.offers.at(step.accept);
    return (
      offer && ['ACCEPT_TRADE', offer.id, this.#canAccept(offer) && (() => this.#accept(offer))]
    );
  }

  #canAccept({ isOpen, from, to, give, get }) {
    const has = (trainer, side) => side.every((pokemon) => trainer.own.includes(pokemon));
    return isOpen && from.isOn && has(from, give) && has(to, get);
  }

  #accept(offer) {
    const { from, to, give, get } = offer;
    offer.isOpen = false;
    for (const [trainer, out, arriving] of [
      [from, give, get],
      [to, get, give],
    ]) {
      const arrived = arriving.map((pokemon) => ({ ...pokemon, id: ++trainer.lastId }));
      trainer.own = [...trainer.own.filter((pokemon) => !out.includes(pokemon)), ...arrived];
      trainer.past = [];
    }
  }
}

test('across two instances, trades, undo and power leave each Pokémon where a simple model has it', async () => {
  const { newInstance } = await sharedDatabase();
  const instances = [newInstance(), newInstance()];
  let [runs, accepted] = [0, 0];

  const property = fc.asyncProperty(
    fc.array(step, { minLength: 25, maxLength: 40 }),
    async (steps) => {
      const model = new Model();
      const handles = model.trainers.map((_, index) => `trainer-${runs}-${index}`);
      runs++;
      for (const handle of handles) await instances[0].trainers.setVisible({ handle }, true);
      const catches = [0, 1, 2, 0, 1, 2].map((who) => ({ who, on: 0, catch: true }));

      for (const [index, step] of [...catches, ...steps].entries()) {
        const [action, input, effect] = model.plan(step, handles) ?? [];
        if (!action) continue;
        // Each is sent to both at once, as a client's retry may be.
        const options = { idempotencyKey: action.startsWith('POWER') ? null : `key-${index}` };
        const [one, other] = await Promise.all(
          [step.on, 1 - step.on].map((on) =>
            instances[on]
              .change(handles[model.actorOf(step)], action, input, options)
              .catch((error) => error),
          ),
        );
        expect(
          [one, other].map((it) => it instanceof PokedexError),
          action,
        ).toEqual([!effect, !effect]);
        if (!effect) continue;
        expect(other.revision).toBe(one.revision);
        effect(one.result);
        if (action === 'ACCEPT_TRADE') accepted++;
      }

      for (const [index, handle] of handles.entries()) {
        const on = { ignoreFile: true, allowRemovals: false };
        const { pokedex } = (await instances[index % 2].change(handle, 'POWER_ON', on)).version;
        expect(contentsOf(pokedex).pokemon).toMatchObject(model.trainers[index].own);
        expect(contentsOf((await newInstance().read(handle)).pokedex)).toEqual(contentsOf(pokedex));
        const { caught, shiny } = progressThrough(pokedex, pokedex.catalog.all);
        expect(await instances[0].members.find(handle)).toMatchObject({ caught, shiny });
      }
    },
  );
  await fc.assert(property, { seed: 64, numRuns: 10 });
  expect(accepted).toBeGreaterThan(10);
});
