export type ViewId = "game" | "turns" | "review";
