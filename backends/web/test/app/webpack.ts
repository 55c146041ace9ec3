import { run } from "./game.js";

const files = {
  "glen/sky.png": new URL("./glen/sky.png", import.meta.url),
  "glen/clouds.png": new URL("./glen/clouds.png", import.meta.url),
  "glen/peaks.png": new URL("./glen/peaks.png", import.meta.url),
  "glen/lake.png": new URL("./glen/lake.png", import.meta.url),
  "glen/pines.png": new URL("./glen/pines.png", import.meta.url),
};
void run({ url: new URL("./glen.toml", import.meta.url), name: "glen.toml", files });
