/// <reference types="vite/client" />

import { run } from "./game.js";
import url from "./glen.toml?url";

const files = import.meta.glob<string>("./glen/*", { eager: true, query: "?url", import: "default" });
void run({ url, name: "glen.toml", files });
