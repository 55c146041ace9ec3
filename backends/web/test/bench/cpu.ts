/** Times pans in Chromium with no GPU. `backends/web/bench` runs it. */

import { launch } from "../browser.js";

const browser = await launch();
const page = await browser.open();
console.log("1920x1080, in ms a frame with the copy to the canvas: median, mean, worst. Then the copy alone, and setBiome");
for (const scene of process.argv.slice(2)) {
  const rows = await page.evaluate(async (scene) => {
    const { Backdrop } = await import("multiplane");
    const backdrop = await Backdrop.create();
    const id = scene.endsWith(".toml") ? (await backdrop.fetch(`/checkout/${scene}`)).id : scene;
    await backdrop.fetchBiome(id);
    const before = performance.now();
    backdrop.setBiome(id);
    const entry = performance.now() - before;
    const canvas = Object.assign(document.createElement("canvas"), { width: 1920, height: 1080 });
    const [screen, context] = [backdrop.screen(canvas, { autoResize: false }), canvas.getContext("2d")];
    const time = (draw: (frame: number) => void, length = 200): string => {
      draw(0);
      const times = Array.from({ length }, (_, frame) => {
        const start = performance.now();
        draw(frame + 1);
        // A canvas may put its work off until it is read.
        context?.getImageData(0, 0, 1, 1);
        return performance.now() - start;
      }).sort((one, other) => one - other);
      const mean = times.reduce((sum, each) => sum + each) / times.length;
      return [times[length / 2], mean, times.at(-1)].map((ms) => ms?.toFixed(2).padStart(7)).join("");
    };
    const wander = (frame: number): [number, number] => [9 * frame + 300 * Math.sin(frame / 20), 120 * Math.sin(frame / 33)];
    const steady = time((frame) => screen.draw({ camera: [4 * frame, frame], time: frame / 60 }));
    const uneven = time((frame) => screen.draw({ camera: wander(frame), time: frame / 60 }));
    const zoom = time((frame) => screen.draw({ zoom: 1 + frame / 1000 }), 20);
    const copy = new ImageData(backdrop.render(screen.size).data, 1920);
    return `steady${steady}  uneven${uneven}  zoom${zoom}  copy${time(() => context?.putImageData(copy, 0, 0))}  set ${entry.toFixed(0)}`;
  }, scene);
  console.log(`${scene.padEnd(32)}${rows}`);
}
await browser.close();
