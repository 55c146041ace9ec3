// The manual as web pages, for the controls to link to.

import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { Marked } from "marked";

const markdown = new Marked({
  renderer: {
    heading({ tokens, text, depth }) {
      // As code hosts name a heading, which the pages' own links count on.
      const id = text
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-");
      return `<h${String(depth)} id="${id}">${this.parser.parseInline(tokens)}</h${String(depth)}>\n`;
    },
    link(link) {
      // The rest of the repository is not served.
      if (link.href.startsWith("../")) return this.parser.parseInline(link.tokens);
      link.href = link.href.replace(/^([\w-]+)\.md/, "$1.html");
      return false;
    },
  },
});

export async function writeManual(docs: string, folder: string): Promise<void> {
  await cp(docs, folder, { recursive: true, filter: (path) => !/(\.md|\/make)$/.test(path) });
  for (const name of (await readdir(docs)).filter((file) => file.endsWith(".md"))) {
    const body = await markdown.parse(await readFile(join(docs, name), "utf8"));
    const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<title>${/<h1.*?>(.*)<\/h1>/.exec(body)?.[1] ?? name} · multiplane</title>
<link rel="icon" href="../logo.svg">
<link rel="stylesheet" href="../manual.css">
<main>${body}</main>
`;
    await writeFile(join(folder, name.replace(/md$/, "html")), page);
  }
}
