// Everything that a link can say, and how it is spelt after the #. Links must keep working.
import { MAX_SIDE, type Place } from "./knight/field";
import { ALGORITHMS, HEURISTICS } from "./search/terms";

export const VIEWS = ["solve", "search", "knight"] as const;

/** As a step or a layer: the last. */
export const END = Infinity;

interface Setting<Value> {
  initial: Value;
  /** Undefined if the text is no such value. */
  parse(text: string): Value | undefined;
  write?(value: Value): string;
}

function choice<Value extends string>(options: readonly Value[], initial: NoInfer<Value>): Setting<Value> {
  return { initial, parse: (text) => options.find((option) => option === text) };
}

function text(initial: string, form = /\S/): Setting<string> {
  return { initial, parse: (text) => (form.test(text) ? text : undefined) };
}

function number(initial: number, least: number, most: number, form = /^\d+$/): Setting<number> {
  return {
    initial,
    parse: (text) => (form.test(text) && +text >= least && +text <= most ? +text : undefined),
  };
}

function parsePlace(text: string): Place | undefined {
  const [, row, col] = /^([1-9]\d?),([1-9]\d?)$/.exec(text) ?? [];
  return row && col ? { row: +row, col: +col } : undefined;
}

const writePlace = ({ row, col }: Place) => `${row},${col}`;
const place = (row: number, col: number): Setting<Place> => ({
  initial: { row, col },
  parse: parsePlace,
  write: writePlace,
});

const places: Setting<Place[]> = {
  initial: [],
  parse(text) {
    const list = [...new Set(text.split("/"))].map(parsePlace);
    return list.every((place) => place !== undefined) ? list : undefined;
  },
  write: (list) => list.map(writePlace).join("/"),
};

const table = {
  view: choice(VIEWS, "solve"),
  lang: choice(["auto", "en", "zh"], "auto"),
  theme: choice(["auto", "light", "dark"], "auto"),

  board: text("5,1,3/4,2,6/0,7,8"),
  goal: text("ordered"),
  moves: text("", /^[udlr]*$/),
  distance: number(0, 0, 1000),

  algorithm: choice(ALGORITHMS, "astar"),
  heuristic: choice(HEURISTICS.slice(1), "manhattan"),
  weight: number(1, 0.01, 1000, /^\d+(\.\d+)?$/),
  order: text("rdlu", /^(?!.*(.).*\1)[udlr]{4}$/),
  step: number(END, 0, END),

  rows: number(8, 1, MAX_SIDE),
  cols: number(8, 1, MAX_SIDE),
  piece: text("knight", /^(knight|horse|(?!0+,0+$)\d\d?,\d\d?)$/),
  from: place(8, 1),
  to: place(1, 8),
  blocked: places,
  layer: number(END, 0, END),
};

export type Settings = { [Name in keyof typeof table]: (typeof table)[Name]["initial"] };
export type Update = (changes: Partial<Settings>) => void;

const entries = Object.entries(table) as [keyof Settings, Setting<unknown>][];

/** `ignored` names the settings whose text was wrong. They take their initial values. */
export function readSettings(query: string): { settings: Settings; ignored: string[] } {
  const given = new URLSearchParams(query);
  const ignored: string[] = [];
  const values = entries.map(([name, setting]) => {
    const text = given.get(name);
    const value = text ? setting.parse(text) : setting.initial;
    if (value === undefined) ignored.push(name);
    return [name, value ?? setting.initial];
  });
  return { settings: Object.fromEntries(values) as Settings, ignored };
}

/** Leaves out what has its initial value. Commas and slashes stay as they are, to be read by people. */
export function writeSettings(settings: Settings): string {
  const pairs = entries.flatMap(([name, setting]) => {
    const [text = "", initial] = [settings[name], setting.initial].map(
      (v) => setting.write?.(v) ?? String(v),
    );
    return text === initial ? [] : [[name, text]];
  });
  return new URLSearchParams(pairs).toString().replace(/%2[CF]/g, decodeURIComponent);
}
