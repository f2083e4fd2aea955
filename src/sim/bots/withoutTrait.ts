/**
 * A table of kinds as a bot takes it to be if it does not know of one trait, which is how a thing that the player
 * cannot refuse is banned. Undefined if no kind has the trait.
 */
export function withoutTrait<Type>(
  kinds: Readonly<Record<string, Type>>,
  trait: keyof Type,
): Record<string, Type> | undefined {
  const entries = Object.entries(kinds);
  return entries.some(([, type]) => type[trait])
    ? Object.fromEntries(entries.map(([kind, type]) => [kind, { ...type, [trait]: undefined }]))
    : undefined;
}
