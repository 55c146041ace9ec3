/** Fireflies: the fox runs by itself. Press a key or the screen to leap, twice if you must, and catch the fireflies. */

import { withWebGL2 } from "multiplane/phaser";
import Phaser from "phaser";

import { LEDGE, drawTextures } from "./art.js";

const [WIDTH, HEIGHT, SPEED] = [960, 540, 250];

class Woods extends Phaser.Scene {
  preload(): void {
    this.load.backdrop("forest");
  }

  create(): void {
    drawTextures(this);
    // Objects are drawn in the order that they are added, and the scenery's follow the camera.
    const scenery = this.add.scenery("forest");
    scenery.backdrop.setPalette("night");
    scenery.frame = { motion: "smooth" };
    scenery.slots("back", "mid", "near");
    const ledges = Array.from({ length: 5 }, () => this.physics.add.staticImage(0, 0, "ledge").setOrigin(0));
    const flies = ledges.map(() => this.add.image(0, 0, "firefly").setBlendMode(Phaser.BlendModes.ADD));
    const fox = this.physics.add.sprite(60, 330, "fox0").setBodySize(44, 44).play("run");
    scenery.slots("fg");

    const style = { fontFamily: "system-ui, sans-serif", fontSize: 20, fontStyle: "600", color: "#f3f7d9" };
    const score = this.add.text(24, 18, "Press any key, or the screen, to leap", style).setScrollFactor(0);
    const camera = this.cameras.main.setBounds(-WIDTH, -HEIGHT, 1e9, 2 * HEIGHT).startFollow(fox, false, 1, 0.04, -220, 90);
    let [placed, caught, leaps] = [0, 0, 0];

    const placeAhead = (ledge: Phaser.Types.Physics.Arcade.ImageWithStaticBody, at: number): void => {
      ledge.setPosition((LEDGE + 90) * placed, 385 - 34 * Math.sin(1.9 * placed++)).refreshBody();
      Object.assign(ledge.body.checkCollision, { left: false, right: false, down: false });
      flies[at]?.setPosition(ledge.x + Phaser.Math.Between(200, LEDGE + 40), ledge.y - Phaser.Math.Between(60, 170)).setVisible(true);
    };
    ledges.forEach(placeAhead);
    this.tweens.add({ targets: flies, scale: 1.4, duration: 600, yoyo: true, repeat: -1, ease: "Sine.inOut" });
    this.physics.add.collider(fox, ledges, () => {
      if (leaps === 2) camera.shake(160, 0.005);
      leaps = 0;
    });

    const leap = (): void => {
      if (leaps === 2) return;
      leaps++;
      fox.setVelocityY(-470);
    };
    this.input.on("pointerdown", leap);
    this.input.keyboard?.on("keydown", leap);

    this.events.on(Phaser.Scenes.Events.UPDATE, () => {
      fox.setVelocityX(SPEED).setRotation(Phaser.Math.Clamp(fox.body.velocity.y / 1500, -0.3, 0.4));
      ledges.forEach((ledge, at) => {
        if (ledge.x + LEDGE < camera.scrollX - 100) placeAhead(ledge, at);
      });
      for (const fly of flies) {
        if (!fly.visible || Phaser.Math.Distance.BetweenPoints(fly, fox) > 42) continue;
        fly.setVisible(false);
        score.setText(`Fireflies: ${++caught}`);
      }
      if (fox.y > HEIGHT + 80) {
        camera.shake(250, 0.012);
        fox.setY(120).setVelocityY(0);
        score.setText(`Fireflies: ${(caught = 0)}`);
      }
    });
  }
}

new Phaser.Game(
  withWebGL2({
    scene: Woods,
    scale: { width: WIDTH, height: HEIGHT, mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
    physics: { default: "arcade", arcade: { gravity: { x: 0, y: 1200 } } },
  }),
);
