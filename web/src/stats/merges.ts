// The names that stand for one person, in the order in which they were merged.
import { kept, soundItems } from "../shell/kept";

export interface Merge {
  from: string;
  to: string;
}

export const nameMerges = kept<{ merges: Merge[] }>("names", {
  empty: { merges: [] },
  clean: ({ merges }) => ({ merges: soundItems<Merge>(merges, { from: "string", to: "string" }) }),
  combine: (own, other) => ({
    merges: [
      ...own.merges,
      ...other.merges.filter(({ from }) => !own.merges.some((known) => known.from === from)),
    ],
  }),
});

export const mergeNames = (merge: Merge) =>
  nameMerges.set({ merges: [...nameMerges.get().merges, merge] });

export const partNames = (merge: Merge) =>
  nameMerges.set({ merges: nameMerges.get().merges.filter((other) => other !== merge) });
