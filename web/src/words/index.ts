// The page's wording, in the language that the address or the browser asks for.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Settings } from "../settings";
import { en } from "./en";
import { zh } from "./zh";

export type Wording = typeof en;

export const Words = createContext(en);
export const useWords = () => useContext(Words);

export function wordsFor(lang: Settings["lang"]): Wording {
  return (lang === "auto" ? navigator.language : lang).startsWith("zh") ? zh : en;
}
