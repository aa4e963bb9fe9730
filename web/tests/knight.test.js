import assert from "node:assert/strict";
import { choose, eventually, fewest, fewestJson, open, pageTest, PHONE, press, shows } from "./support.js";

const square = (page, row, col) => page.getByRole("gridcell", { name: `Row ${row}, column ${col}:` });

/** What is written on the squares, with 0 for the piece and -1 for nothing. */
function mapOf(page) {
  const read = ({ textContent }) => (textContent ? Number(textContent) || 0 : -1);
  return page
    .getByRole("row")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map(({ textContent }) => ({ textContent }))))
    .then((rows) => rows.map((row) => row.map(read)));
}

const commandsMap = (args, grid) => fewestJson(["knight", ...args], grid)[0].distances;

async function routeIs(page, args) {
  const [count, ...squares] = fewest(["knight", ...args, "--show", "moves"]).split(" ");
  await shows(page, ".squares", squares.join(" → "));
  await shows(page, ".count", count);
  assert.equal(await page.locator(".route circle").count(), Number(count));
}

pageTest("the map is the command's, at any size", async (page) => {
  await open(page, { view: "knight", from: "1,1" });
  for (const [rows, cols] of [
    ["8", "8"],
    ["3", "3"],
    ["2", "9"],
    ["40", "40"],
  ]) {
    await choose(page, "Rows", rows);
    await choose(page, "Columns", cols);
    await eventually(() => mapOf(page), commandsMap([rows, cols, "1", "1"]));
  }
});

pageTest("obstacles are pressed, dragged and cleared, and each piece minds them", async (page) => {
  await open(page, { view: "knight", rows: 4, cols: 6, from: "1,1" });
  await page.getByRole("radio", { name: "Obstacle" }).check();
  for (const [row, col] of [
    [1, 1],
    [1, 2],
    [4, 4],
    [4, 4],
  ])
    await square(page, row, col).click();
  await square(page, 3, 3).dragTo(square(page, 3, 4));
  const grid = "K#....\n......\n..##..\n......\n";
  for (const [name, piece] of [
    ["Xiangqi horse", "horse"],
    ["Camel (1,3)", "1,3"],
    ["Knight", "knight"],
  ]) {
    await choose(page, "Piece", name);
    await eventually(() => mapOf(page), commandsMap(["--board", "-", "--piece", piece], grid));
  }
  await square(page, 3, 3).hover();
  await shows(page, ".answer", "–Obstacle");
  await press(page, "Clear the obstacles");
  await eventually(() => mapOf(page), commandsMap(["4", "6", "1", "1"]));
});

pageTest("the map spreads from where the knight is placed, layer by layer", async (page) => {
  await open(page, { view: "knight" });
  await square(page, 4, 5).click();
  const whole = commandsMap(["8", "8", "4", "5"]);
  await eventually(() => mapOf(page), whole);
  await press(page, "To the start");
  for (const layer of [0, 1, 2]) {
    await eventually(
      () => mapOf(page),
      whole.map((row) => row.map((moves) => (moves <= layer ? moves : -1))),
    );
    await press(page, "Step forward");
  }
});

pageTest("pointing at a square, by mouse or keys, shows its route", async (page) => {
  await open(page, { view: "knight" });
  await routeIs(page, ["8", "8", "8", "1", "--to", "1,8"]);
  await square(page, 7, 2).hover();
  await routeIs(page, ["8", "8", "8", "1", "--to", "7,2"]);
  await square(page, 8, 1).press("ArrowUp");
  await routeIs(page, ["8", "8", "8", "1", "--to", "7,1"]);
  await page.keyboard.press("Enter");
  await eventually(() => mapOf(page), commandsMap(["8", "8", "7", "1"]));
  await open(page, { view: "knight", rows: 3, cols: 3, to: "2,2" });
  await shows(page, ".answer", "–Out of reach");
});

pageTest(
  "a finger chooses the target",
  async (page) => {
    await open(page, { view: "knight" });
    await page.getByRole("radio", { name: "Target" }).tap();
    await square(page, 2, 3).tap();
    await routeIs(page, ["8", "8", "8", "1", "--to", "2,3"]);
  },
  PHONE,
);
