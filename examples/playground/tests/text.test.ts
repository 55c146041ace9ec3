// Edits of TOML text, and what goes into zip files and links. No browser is needed.

import assert from "node:assert/strict";
import { test } from "node:test";

import { strToU8, zipSync } from "fflate";
import { getStaticTOMLValue, parseTOML } from "toml-eslint-parser";

import { apply, literal, setValue, type Literal } from "../src/recipe/edit";
import { parse, type Path } from "../src/recipe/toml";
import { freePath, recipesIn, unpack, unzip } from "../src/work/archive";
import { readLink, writeLink } from "../src/work/link";
import { readView } from "../src/work/view";
import { newWork } from "../src/work/work";

function set(text: string, path: Path, value: Literal): string {
  const root = parse(text);
  const change = root && setValue(text, root, path, value);
  assert.ok(change);
  return apply(text, [change]);
}

test("a value is set however its table is written", () => {
  const cases: [string, Path, string][] = [
    ["a = 1 # one\n", ["a"], "a = 7 # one\n"],
    ["[t]\n  a = 1 # one\n# next\n[u]\n", ["t", "b"], "[t]\n  a = 1 # one\n  b = 7\n# next\n[u]\n"],
    ["[t] # empty", ["t", "b"], "[t] # empty\nb = 7"],
    ["t.a = 1\nz = 2\n", ["t", "b"], "t.a = 1\nt.b = 7\nz = 2\n"],
    ["t = { a = 1 } # c", ["t", "b"], "t = { a = 1, b = 7 } # c"],
    ["t = {}", ["t", "b c"], 't = { "b c" = 7 }'],
    ["t = {\n a = 1, # c\n}", ["t", "b"], "t = {\n a = 1, b = 7, # c\n}"],
    ["l = [{ a = 1 }, { a = 2 }]", ["l", 1, "a"], "l = [{ a = 1 }, { a = 7 }]"],
    ["p = [\n 1, # x\n 2, # y\n]", ["p", 1], "p = [\n 1, # x\n 7, # y\n]"],
    ["[[l]]\na = 1\n[l.r]\nc = 2\n[[l]]\n", ["l", 0, "b"], "[[l]]\na = 1\nb = 7\n[l.r]\nc = 2\n[[l]]\n"],
    ["[[l]]\n[[l]]\n[l.r]\nc = 2\n", ["l", 1, "r", "c"], "[[l]]\n[[l]]\n[l.r]\nc = 7\n"],
    ['s = """\n[t]\na = 1 🌲\n"""\n[t]\n"a" = 1', ["t", "a"], 's = """\n[t]\na = 1 🌲\n"""\n[t]\n"a" = 7'],
  ];
  for (const [text, path, expected] of cases) assert.equal(set(text, path, 7), expected);
});

test("any string is written so that it reads back", () => {
  const text = `"quoted" \\ 'single'\n\t\0\x1b\x7f # [[layer]] 🌲`;
  assert.deepEqual(getStaticTOMLValue(parseTOML(`t = ${literal({ [text]: text })}`)), { t: { [text]: text } });
});

test("a recipe from Windows, with art outside its folder, is brought inside", () => {
  const recipe = "\ufeff[[layer]]\r\nfile = \"../shared/a.png\" # far\r\n[[layer]]\r\nfile = '.\\art\\a.png'\r\n";
  const [outer, inner] = [Uint8Array.of(1), Uint8Array.of(2)];
  const files = new Map([
    ["level/w.toml", strToU8(recipe)],
    ["shared/a.png", outer],
    ["level/art/a.png", inner],
  ]);
  const { text, art } = unpack(files, "level/w.toml");
  assert.equal(text, "[[layer]]\nfile = \"art/a_2.png\" # far\n[[layer]]\nfile = '.\\art\\a.png'\n");
  assert.deepEqual(
    art,
    new Map([
      ["art/a_2.png", outer],
      ["art/a.png", inner],
    ]),
  );
});

test("a recipe that is lined up with tabs is found among its art", () => {
  const files = new Map([
    ["w.toml", strToU8('[[layer]]\nkind\t= "image"\nslot\t= "mid"')],
    ["a.png", Uint8Array.of(1)],
  ]);
  assert.deepEqual(recipesIn(files), ["w.toml"]);
});

test("names that differ only in case get different paths", () => {
  assert.equal(freePath("x/Tree.png", ["art/tree.png"]), "art/Tree_2.png");
});

test("text that is not UTF-8 is refused by name", () => {
  const files = new Map([["w.toml", Buffer.from("\ufeffsky = 1", "utf16le")]]);
  assert.throws(() => unpack(files, "w.toml"), /w\.toml is not UTF-8/);
});

test("the zip file in a link is held to the limits", () => {
  assert.throws(
    () => unzip(zipSync({ "w.toml": new Uint8Array(2 << 20) })),
    /w\.toml is longer than the limit of 1 MiB/,
  );
});

test("a link that is cut short anywhere is refused", () => {
  const { fragment } = writeLink({
    work: newWork("w", 'sky = "#123" # 🌲', new Map(), 720),
    view: readView(new URLSearchParams()),
  });
  const whole = readLink(fragment)?.work;
  assert.equal(typeof whole === "object" && whole.text, 'sky = "#123" # 🌲');
  for (let length = fragment.indexOf("recipe=") + 7; length < fragment.length; length++) {
    assert.throws(() => readLink(fragment.slice(0, length)), /cut short/, String(length));
  }
});
