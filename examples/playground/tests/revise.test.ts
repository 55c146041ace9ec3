// The edits that controls make, on the text alone and against the package's reader. No browser is needed.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Backdrop, type Recipe } from "multiplane";
import { parseTOML } from "toml-eslint-parser";

import { Draft } from "../src/recipe/draft";
import { apply } from "../src/recipe/edit";
import { hintFor, hints, optionsOf, sliderRange, startOf } from "../src/recipe/hints";
import { artNames, idsOf, layersOf } from "../src/recipe/outline";
import { withoutPicture, withPictureRenamed } from "../src/recipe/pictures";
import { addPreset, keysForKind, sampleOf, shelves } from "../src/recipe/presets";
import { changeKind, drop, put, renameEntry, repeat } from "../src/recipe/revise";
import { isNeeded, obstacle, shapesOf } from "../src/recipe/rules";
import { formOf, keysOf, KINDS, SLOTS, TABLES } from "../src/recipe/schema";
import { copyLayer, indexOf, layersIn, moveLayer, renameLayer, reversePictures, shiftLayer } from "../src/recipe/stack";
import { find, itemsAt, keysAt, type Path } from "../src/recipe/toml";
import { RECIPES, TREE } from "./fixtures";

const PACKAGE = join(import.meta.dirname, "../../../backends/web/dist");
const backdrop = await Backdrop.create({
  wasm: readFileSync(join(PACKAGE, "multiplane.wasm")),
  artWasm: readFileSync(join(PACKAGE, "multiplane-art.wasm")),
});

const example = (name: string): string => readFileSync(join(RECIPES, name), "utf8");
const comments = (text: string): string[] =>
  parseTOML(text, { tomlVersion: "1.1" })
    .comments.map(({ value }) => value)
    .sort();

/** Every picture that is named is the same small tree. */
function load({ text, root }: Draft): Promise<Recipe> {
  return backdrop.load(text, { files: new Map(artNames(root).map(({ path }) => [path, TREE])) });
}

function edited(text: string, edit: (draft: Draft) => unknown): string {
  const draft = new Draft(text);
  edit(draft);
  assert.equal(apply(text, draft.changes), draft.text);
  return draft.text;
}

test("a key or an item is removed however it is written, and its comments stay", () => {
  const cases: [string, Path, string][] = [
    ["a = 1 # one\nb = 2\n", ["a"], "# one\nb = 2\n"],
    ["t = { a = 1, b = 2 }", ["t", "a"], "t = { b = 2 }"],
    ["t = { a = 1, b = 2 }", ["t", "b"], "t = { a = 1 }"],
    ["t.a = 1\nz = 2\nt.b = 3\n", ["t"], "z = 2\n"],
    ["l = [\n  1, # x\n  2,\n  3\n]", ["l", 1], "l = [\n  1, # x\n  3\n]"],
    ["l = [\n  [1, # a, b\n 2],\n  3\n]", ["l", 0], "# a, b\nl = [\n  3\n]"],
    ["[[l]]\na = 1\n[l.r] # rim\nc = 2\n\n[[l]]\n", ["l", 0, "r"], "[[l]]\na = 1\n# rim\n[[l]]\n"],
  ];
  for (const [text, path, expected] of cases) {
    assert.equal(
      edited(text, (draft) => {
        draft.remove(path);
      }),
      expected,
    );
  }
});

test("an item moves with its comments and its tables, and the file's heading stays", () => {
  const [a, b] = ["[[l]]\nid = 1 # one\n\n[l.rim]\nx = 1\n", "# Two\n[[l]]\nid = 2\n"];
  const swap = (draft: Draft): void => {
    draft.move(["l"], 0, 1);
  };
  assert.equal(edited(`# Heading\n${a}\n${b}\n[t]\n`, swap), `# Heading\n# Two\n[[l]]\nid = 2\n\n${a}\n[t]\n`);
  assert.equal(edited("l = [{ id = 1 }, { id = 2 }]", swap), "l = [{ id = 2 }, { id = 1 }]");
  assert.equal(edited("l = [\n  1,\n  2, # two\n]", swap), "l = [\n  2, # two\n  1,\n]");
});

test("a missing table is made in its usual place", () => {
  const text = edited("# Heading\n\n# Far\n[[layer]]\nid = 1\n", (draft) => {
    draft.set(["palettes", "night", "a"], "#000");
    draft.set(["palette", "a"], "#fff");
    draft.set(["palettes", "dusk"], {});
    draft.set(["sky"], "a");
  });
  const tables = '[palette]\na = "#fff"\n\n[palettes.night]\na = "#000"\n\n[palettes.dusk]\n';
  assert.equal(text, `# Heading\n\nsky = "a"\n\n${tables}\n# Far\n[[layer]]\nid = 1\n`);
});

const WOOD = `sky = "#123"

[[family]]
id = "trees"
base_density = 1
size = [20, 40]
variants = [{ file = "a.png", ink = "color" }, { file = "./b.png" }, { frames = [{ file = "a.png" }, { file = "b.png" }] }]

[[layer]]
id = "hill"
kind = "ridge"
slot = "mid"
parallax = 0.4
drift = [2, 0]
tint = "#456"
ground = 100
height = 60

[[layer]]
id = "wood"
kind = "stamp"
slot = "mid"
stand_on = "hill"
lean = 0.5
family = "trees"
tile_size = 50
density = 1
haze = { tint = "#fff", amount = 0.5 }

[[layer]]
id = "oak"
kind = "landmark"
slot = "near"
parallax = 1
family = "trees"
variant = 1

[[layer]]
id = "wall"
kind = "image"
slot = "fg"
parallax = 1
file = "b.png"
`;

/** Tables under headers of their own, dotted keys, and layers in braces. */
const ODD = [
  `palette.rock = "#456" # dotted
palettes.night.rock = "#123"
[[family]]
id = "towers" # inked
base_density = 1
size = [ 20, # least
  40 ]
[family.inks]
wall = "#000"
lamp = "#ff0" # lit
[[family.variants]] # first
paths.wall = "M0 0H50V100H0Z"
[[family.variants]]
path = """
M0 0H50V100H0Z"""
[[layer]]
  id = "town"
  kind = "stamp"
  slot = "mid"
  parallax = 0.5
  family = "towers"
  tile_size = 50
  density = 1
  tint.lamp = "rock" # the other is a gradient
  # The top
  [[layer.gradient]]
  at = 0
  tint = "rock"
[[sky]]
at = 0
tint = "#000"
[layer.rim] # far from its layer
tint = "rock"
offset = [1, 1]`,
  `layer = [ # all of them
  { id = "a", kind = "ridge", slot = "mid", parallax = 0.3, tint = "#456", wave.amplitude = 1, wave.wavelength = 9 }, # one
  # two
  { id = "b", kind = "stars", slot = "back", parallax = 0, tint = "#fff" }
]`,
];

test("what stood on a deleted ridge keeps its motion, on level ground", async () => {
  const draft = new Draft(WOOD);
  drop(draft, ["layer", 0]);
  await load(draft);
  const { ground, parallax, drift, stand_on, lean } = draft.get(["layer", 0]) as Record<string, unknown>;
  assert.deepEqual([ground, parallax, drift, stand_on, lean], [70, 0.4, [2, 0], undefined, undefined]);
});

test("a deleted picture takes with it what shows it, and no more", async () => {
  const without = (text: string, picture: string): Draft => new Draft(apply(text, withoutPicture(text, picture)));
  const [noA, noB] = [without(WOOD, "a.png"), without(WOOD, "b.png")];
  assert.deepEqual(noA.get(["family", 0, "variants"]), [{ file: "./b.png" }, { frames: [{ file: "b.png" }] }]);
  assert.equal(noA.get(["layer", 2, "variant"]), 0);
  assert.equal((await load(noA)).layers.length, 4);
  assert.deepEqual(
    (await load(noB)).layers.map(({ id }) => id),
    ["hill", "wood"],
  );
  const neither = without(noA.text, "b.png");
  assert.deepEqual([idsOf(neither.root, "family"), (await load(neither)).layers.length], [[], 1]);

  const renamed = apply(WOOD, withPictureRenamed(WOOD, "b.png", 'c "d".png'));
  assert.equal(renamed, WOOD.replace(/"(\.\/)?b\.png"/g, '"c \\"d\\".png"'));
});

test("a pack is reversed: its pictures change places, and the places keep their speeds", async () => {
  const draft = new Draft(example("glen.toml"));
  const before = (await load(draft)).layers;
  reversePictures(draft);
  const expected = before.map((layer, nth) => ({ ...layer, id: before.at(-1 - nth)?.id }));
  assert.deepEqual((await load(draft)).layers, expected);
  reversePictures(draft);
  assert.equal(draft.text.trimEnd(), example("glen.toml").trimEnd());
});

test("every preset loads with no warning, alone and in a biome, at any height", async () => {
  for (const [name, height] of [
    ["desert.toml", 720],
    ["glen.toml", 64],
    ["hills.toml", 2160],
  ] as const) {
    const recipe = new Draft(example(name));
    const presets = shelves(recipe.root, ["tree.png"], height).flatMap((shelf) => shelf.presets);
    assert.deepEqual(new Set(presets.map(({ layer }) => layer.kind)), new Set(KINDS));
    for (const preset of presets) {
      const draft = new Draft(recipe.text);
      addPreset(draft, preset);
      for (const { warnings } of [await load(draft), await load(new Draft(sampleOf(recipe, preset, height)))]) {
        // The tree is no picture that repeats well.
        assert.deepEqual(
          warnings.filter(({ reason }) => !/"(edges|hole)"/.test(reason)),
          [],
          preset.name,
        );
      }
    }
  }
});

test("a layer of each kind loads with any one slider at either end", async () => {
  const recipe = new Draft(example("hills.toml"));
  const presets = shelves(recipe.root, ["tree.png"], 720).flatMap((shelf) => shelf.presets);
  for (const kind of KINDS) {
    const preset = presets.find(({ layer, family }) => layer.kind === kind && !family) ?? assert.fail(kind);
    const text = sampleOf(recipe, preset, 720);
    for (const key of keysOf(kind)) {
      const [form] = key.forms;
      // The ends of these depend on the picture or the family.
      if (obstacle(new Draft(text).root, ["layer", 0], key) || ["crop", "frames", "variant"].includes(key.name))
        continue;
      if (form?.type !== "number" && form?.type !== "numbers") continue;
      const [min, max] = sliderRange(hintFor(hints(720), key), key, form.type === "number" ? form : form.each);
      for (const end of [min, max]) {
        const draft = new Draft(text);
        put(draft, ["layer", 0, key.name], form.type === "number" ? end : [end, end]);
        await assert.doesNotReject(load(draft));
      }
    }
  }
});

test("each hint is for a key of the schema, and each key's link leads to a heading of the manual", () => {
  const keys = [...TABLES.values()].flat();
  const names = new Set(keys.flatMap(({ table, name }) => [name, `${table}.${name}`]));
  assert.deepEqual(
    [...hints(720).keys()].filter((name) => !names.has(name)),
    [],
  );
  for (const link of new Set(keys.map(({ manual }) => manual))) {
    const [page = "", heading = ""] = link.split("#");
    assert.ok(readFileSync(join(import.meta.dirname, "../dist", page), "utf8").includes(` id="${heading}">`), link);
  }
});

/** Makes one edit that the page offers, chosen by `pick`. It tells what it did. */
function anyEdit(draft: Draft, pick: <Item>(items: readonly Item[]) => Item | undefined): string {
  const { root } = draft;
  const art = ["one.png", "two.png"];
  const layers = layersOf(root);
  const layer = pick(layers);
  const families = itemsAt(root, "family").map((_, index): Path => ["family", index]);
  const name =
    pick(["", "stamp_a", 'b "c" # d', "#e", "default", "conifers", ...idsOf(root, "layer").slice(0, 2)]) ?? "";

  // A kind has an edit of its own, and a crop starts from the size of its picture.
  const changeKey = (path: Path, table: string): string => {
    const keys = keysOf(table, find(root, path)).filter(
      (it) => !obstacle(root, path, it) && !["kind", "crop"].includes(it.name),
    );
    const key = pick(keys.filter((it) => table !== "recipe" || ["sky", "design_height"].includes(it.name)));
    if (!key) return "nothing";
    const at = [...path, key.name];
    const form = formOf(key.forms, draft.get(at));
    const [first] = key.forms;
    const isTint = first?.type === "text" && first.role === "tint";
    const option = first && !isTint ? pick(optionsOf(first, root, art) ?? []) : undefined;
    const item =
      form?.type === "list" && form.of[0]?.type !== "choice" ? pick([...itemsAt(root, ...at).keys()]) : undefined;
    const inner = pick([true, false]);
    if (key.name === "id") put(draft, at, name);
    else if (form?.type === "table" && inner) return changeKey(at, form.name);
    else if (form?.type === "map" && key.name === "inks" && inner)
      renameEntry(draft, [...at, pick(keysAt(root, ...at)) ?? ""], name);
    else if (item !== undefined && inner) repeat(draft, [...at, item]);
    else if (item !== undefined && itemsAt(root, ...at).length > 1) drop(draft, [...at, item]);
    else if (form && !isNeeded(root, path, key)) drop(draft, at);
    else if (option !== undefined) put(draft, at, option);
    else if (!form && !(first?.type === "text" && first.role === "name") && draft.get(path) !== undefined) {
      put(draft, at, startOf(hints(720), root, path, key));
    }
    return `changed ${at.join(".")}`;
  };
  const edits: Record<string, () => unknown> = {
    add: () => addPreset(draft, pick(pick(shelves(root, art, 720))?.presets ?? []) ?? assert.fail()),
    copy: () => layer && copyLayer(draft, layer, 720),
    delete: () => {
      if (layer) drop(draft, layer.path);
    },
    rename: () => {
      if (layer) renameLayer(draft, layer, name, "low");
    },
    place: () => {
      if (layer) shiftLayer(draft, layer, 12, -7);
    },
    kind: () => {
      const kind = pick(KINDS) ?? "";
      if (layer) changeKind(draft, layer.path, kind, keysForKind(kind, root, art, 720));
    },
    "rename a colour": () => renameEntry(draft, ["palette", pick(keysAt(root, "palette")) ?? ""], name),
    "remove a colour": () => {
      drop(draft, ["palette", pick(keysAt(root, "palette")) ?? ""]);
    },
    "delete a family": () => {
      drop(draft, pick(families) ?? ["family", 0]);
    },
    sky: () => changeKey([], "recipe"),
    family: () => families.length > 0 && changeKey(pick(families) ?? [], "family"),
    variant: () => families.length > 0 && changeKey(pick(shapesOf(root, pick(families) ?? [])) ?? [], "variant"),
    key: () => layer && changeKey(layer.path, "layer"),
  };
  const chosen = pick([...Object.keys(edits), "variant", "family", ...Array<string>(8).fill("key")]) ?? "";
  return `${chosen} (${String(layer?.id)}, ${String(edits[chosen]?.())})`;
}

function picker(seed: number): <Item>(items: readonly Item[]) => Item | undefined {
  let state = seed;
  return (items) =>
    items[Math.floor((((state = Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * items.length)];
}

/** Set EDITS for a longer run. */
const STEPS = Number(process.env.EDITS ?? 25);

test("after any run of edits, each example still loads and has its comments", async () => {
  const examples = readdirSync(RECIPES)
    .filter((file) => file.endsWith(".toml"))
    .map(example);
  for (const [seed, text] of [WOOD, ...ODD, ...examples].entries()) {
    const [draft, pick] = [new Draft(text), picker(seed)];
    for (let step = 0; step < STEPS; step++) {
      const before = comments(draft.text);
      const done = `${String(seed)}, step ${String(step)}: ${anyEdit(draft, pick)}`;
      await assert.doesNotReject(load(draft), done);
      const after = comments(draft.text);
      // A copy repeats comments, and what is deleted takes its own along.
      const [fewer, more] = done.includes(": delete") ? [after, before] : [before, after];
      assert.deepEqual(
        fewer.filter((comment) => !more.includes(comment)),
        [],
        done,
      );
    }
  }
});

test("a layer that is moved is drawn where it was put, whatever the depths", async () => {
  const [draft, pick] = [new Draft(example("desert.toml")), picker(1)];
  for (let step = 0; step < 40; step++) {
    draft.set(["layer", step % 5, "depth"], pick([-1, 2, undefined]));
    const layers = layersOf(draft.root);
    const [layer, slot] = [pick(layers) ?? assert.fail(), pick(SLOTS) ?? ""];
    const order = SLOTS.flatMap((name) => [name, ...layersIn(layers, name).filter((other) => other !== layer)]);
    const after = pick([undefined, ...layersIn(layers, slot).filter((other) => other !== layer)]);
    const expected = order.toSpliced(order.indexOf(after ?? slot) + 1, 0, layer);
    const index = moveLayer(draft, indexOf(layer), { slot, after });
    assert.equal(draft.get(["layer", index, "id"]), layer.id);
    const drawn = (await load(draft)).layers.map(({ id }) => id);
    assert.deepEqual(
      drawn,
      expected.flatMap((row) => (typeof row === "string" ? [] : row.id)),
    );
  }
});
