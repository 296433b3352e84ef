// Declares the resolvers whose results are the same for every trainer. The shortcut reuses those
// between trainers, and a share key may read them. Any other resolver counts as the trainer's.

type AnyResolver = (source: unknown, args: unknown) => unknown;

type WithoutContext<Resolver> = Resolver extends (
  source: infer Source,
  args: infer Args,
  ...rest: never[]
) => infer Result
  ? (source: Source, args: Args) => Result
  : never;

const declared = new WeakSet<object>();

/** Each is called with its object and arguments alone, and must give the same result for the same. */
export function fromCatalog<Resolvers extends object>(resolvers: {
  readonly [Field in keyof Resolvers]: WithoutContext<Resolvers[Field]>;
}): Resolvers {
  const entries = Object.entries(resolvers as Record<string, AnyResolver>).map(([field, own]) => {
    const resolve: AnyResolver = (source, args) => own(source, args);
    declared.add(resolve);
    // makeExecutableSchema would replace a bare function with a bound copy.
    return [field, { resolve }];
  });
  return Object.fromEntries(entries) as Resolvers;
}

/** A field with no resolver only reads a property of its object. */
export function canSeeTrainer(resolve: object | undefined): boolean {
  return resolve !== undefined && !declared.has(resolve);
}
