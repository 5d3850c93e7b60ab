// Which versions' answers a bank takes. The offline form runs this too.

/** As much of a bank as says so. */
export interface Versioned {
  readonly id: string;
  readonly version: string;
  readonly replaces: readonly string[];
  readonly base?: Versioned | undefined;
}

/** How a response names what it answers. */
interface BankVersion {
  readonly bank: string;
  readonly version: string;
}

interface TakenVersion extends BankVersion {
  /** Tells it from the others that the bank takes. */
  readonly name: string;
  /** False for the bank's own version and for that of its base, which ask the same. */
  readonly isReplaced: boolean;
}

/** A policy and its base each count their own versions, so one of the base's is named with the base's id. */
export const versionName = ({ id }: Pick<Versioned, 'id'>, { bank, version }: BankVersion): string =>
  bank === id ? version : `${version} (${bank})`;

/** Its own version and those that it replaces, and for a policy those of its base. */
export function versionsTaken(taker: Versioned): TakenVersion[] {
  const taken: TakenVersion[] = [];
  for (let each: Versioned | undefined = taker; each; each = each.base) {
    for (const version of [each.version, ...each.replaces]) {
      const named = { bank: each.id, version };
      taken.push({ ...named, name: versionName(taker, named), isReplaced: version !== each.version });
    }
  }
  return taken;
}

export const findVersionTaken = (taker: Versioned, { bank, version }: BankVersion): TakenVersion | undefined =>
  versionsTaken(taker).find((each) => each.bank === bank && each.version === version);

/** The opposite of `versionName`. */
export function versionNamed(taker: Versioned, name: string): BankVersion {
  const { bank = taker.id, version = name } = versionsTaken(taker).find((each) => each.name === name) ?? {};
  return { bank, version };
}

/** Leaves out all else, so that a form can carry it. */
export const onlyVersions = ({ id, version, replaces, base }: Versioned): Versioned => ({
  id,
  version,
  replaces,
  ...(base && { base: onlyVersions(base) }),
});
