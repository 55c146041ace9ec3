// Draws and asks what reference.rs does, and compares each byte. Its argument is backends/c.

#include "support.h"

enum { PADDING = 6, UNTOUCHED = 0xa5 };

static const char *source_folder;
static multiplane_backdrop *backdrop;
static multiplane_renderer *renderer;

// Black pixels in padded rows. The buffer ends with the last pixel, for the sanitizer to guard.
static multiplane_surface blank(multiplane_format format, size_t bits) {
  size_t row = (WIDTH * bits + 7) / 8, stride = row + PADDING, size = stride * HEIGHT - PADDING;
  uint8_t *pixels = malloc(size);
  CHECK(pixels);
  for (size_t at = 0; at < size; at++) {
    pixels[at] = at % stride < row ? 0 : UNTOUCHED;
  }
  return multiplane_surface_of(format, pixels, size, WIDTH, HEIGHT, stride);
}

static multiplane_surface blank_rgba(void) { return blank(MULTIPLANE_FORMAT_RGBA8888, 32); }

// Compares the pixels, and frees them.
static void expect_picture(const char *name, multiplane_surface surface) {
  uint8_t *pixels = surface.pixels;
  size_t kept = 0;
  for (size_t at = 0; at < surface.size; at++) {
    if (at % surface.stride < surface.stride - PADDING) {
      pixels[kept++] = pixels[at];
    } else {
      CHECK(pixels[at] == UNTOUCHED);
    }
  }
  expect_bytes(name, pixels, kept);
  free(pixels);
}

static void expect_frame(const char *name, multiplane_view view) {
  multiplane_surface surface = blank_rgba();
  MUST(multiplane_draw(renderer, &surface, backdrop, &view, &error));
  expect_picture(name, surface);
}

// The last frame of a pan must be the one that Rust drew afresh.
static void expect_pan(const char *name, multiplane_renderer *with, multiplane_surface surface) {
  for (int to_go = 3; to_go >= 0; to_go--) {
    multiplane_view view = usual_view();
    view.camera.x -= 37 * to_go;
    MUST(multiplane_draw(with, &surface, backdrop, &view, &error));
  }
  expect_picture(name, surface);
}

static void small_formats(multiplane_renderer *with) {
  expect_pan("forest.rgb565", with, blank(MULTIPLANE_FORMAT_RGB565, 16));
  expect_pan("forest.swapped", with, blank(MULTIPLANE_FORMAT_RGB565_SWAPPED, 16));
  expect_pan("forest.gray", with, blank(MULTIPLANE_FORMAT_GRAY8, 8));
  expect_pan("forest.bits", with, blank(MULTIPLANE_FORMAT_ONE_BIT, 1));
}

static void formats(void) {
  expect_pan("forest.rgba", renderer, blank_rgba());
  expect_pan("forest.bgra", renderer, blank(MULTIPLANE_FORMAT_BGRA8888, 32));

  multiplane_renderer *small;
  multiplane_renderer_options options = multiplane_default_renderer_options();
  options.depth = MULTIPLANE_DEPTH_FOUR;
  MUST(multiplane_renderer_create(&options, &small, &error));
  small_formats(small);
  multiplane_renderer_destroy(small);

  multiplane_layout layout = multiplane_layout_of(WIDTH, HEIGHT);
  layout.one_bit_rows = 7;
  for (uint32_t layers = 0; layers <= 32; layers += 32) {
    size_t size, used, scrolling, shortfall;
    MUST(multiplane_renderer_size(&layout, layers, &size, &error));
    uint8_t *memory = malloc(size + 1);
    MUST(multiplane_renderer_create_in(memory + 1, size, &layout, &small, &error));
    small_formats(small);
    MUST(multiplane_renderer_usage(small, &used, &scrolling, &shortfall, &error));
    CHECK((shortfall > 0) == (layers == 0));
    CHECK(used > 0 && used <= size && (scrolling > 0) == (layers > 0));
    multiplane_renderer_destroy(small);
    free(memory);
  }
}

// A slot is drawn over the game's own bits, and leaves alone those past the end of a row.
static void one_bit_keeps_what_no_layer_touches(void) {
  uint8_t bits[2][2] = {{0x35, 0xc5}, {0x96, 0x6a}};
  multiplane_surface surface =
      multiplane_surface_of(MULTIPLANE_FORMAT_ONE_BIT, bits, sizeof bits, 11, 2, 2);
  multiplane_adjustment hidden = multiplane_adjust_slot(MULTIPLANE_SLOT_MID);
  hidden.opacity = 0;
  multiplane_view view = usual_view();
  view.adjustments = &hidden;
  view.adjustment_count = 1;
  MUST(multiplane_draw_slots(renderer, &surface, backdrop, &view, MULTIPLANE_SLOT_MID,
                             MULTIPLANE_SLOT_MID, &error));
  CHECK(memcmp(bits, "\x35\xc5\x96\x6a", sizeof bits) == 0);
  MUST(multiplane_draw(renderer, &surface, backdrop, &view, &error));
  CHECK((bits[0][1] & 0x1f) == 0x05 && (bits[1][1] & 0x1f) == 0x0a);
}

typedef struct {
  multiplane_view view;
  double numbers[4096];
  size_t count;
} answers;

static void note(answers *to, const double *numbers, size_t count) {
  CHECK(to->count + count <= COUNT(to->numbers));
  memcpy(to->numbers + to->count, numbers, count * sizeof *numbers);
  to->count += count;
}

#define NOTE(to, ...) note(to, (double[]){__VA_ARGS__}, COUNT(((double[]){__VA_ARGS__})))

static void note_pine(const multiplane_stamp *pine, void *context) {
  answers *to = context;
  CHECK(pine->struct_size == sizeof *pine);
  NOTE(to, (uint32_t)(pine->id >> 32), (uint32_t)pine->id, pine->variant, pine->frame, pine->flip_x,
       pine->flip_y, pine->center.x, pine->center.y, pine->side, pine->rotation);
  double top;
  MUST(multiplane_layer_skyline(backdrop, &to->view, "near_pines", pine->center.x, &top, &error));
  NOTE(to, top);
}

static void queries(void) {
  static answers all;
  all.view = usual_view();
  all.view.rotation = 7;
  const multiplane_view *view = &all.view;
  const multiplane_point world = {3, 4}, screen = {5, 6};
  double zoom;
  multiplane_color sky, tint;
  multiplane_area area;
  multiplane_point at[4];
  MUST(multiplane_layer_zoom(backdrop, view, "near_pines", &zoom, &error));
  MUST(multiplane_palette_color(backdrop, view, "sky", &sky, &error));
  MUST(multiplane_layer_color(backdrop, view, "near_pines", &tint, &error));
  MUST(multiplane_layer_visible_area(backdrop, view, "near_pines", &area, &error));
  MUST(multiplane_layer_to_screen(backdrop, view, "near_pines", world, &at[0], &error));
  MUST(multiplane_layer_to_world(backdrop, view, "near_pines", screen, &at[1], &error));
  MUST(multiplane_view_to_screen(view, 0.5, world, &at[2], &error));
  MUST(multiplane_view_to_world(view, 0.5, screen, &at[3], &error));
  NOTE(&all, zoom, sky.r, sky.g, sky.b, sky.a, tint.r, tint.g, tint.b, tint.a);
  NOTE(&all, area.left, area.top, area.right, area.bottom);
  for (size_t nth = 0; nth < COUNT(at); nth++) {
    NOTE(&all, at[nth].x, at[nth].y);
  }
  MUST(multiplane_layer_stamps(backdrop, view, "near_pines", area, note_pine, &all, &error));
  expect_bytes("forest.answers", all.numbers, all.count * sizeof(double));
}

static void steering(void) {
  multiplane_view view = usual_view();
  view.scale = 1.5;
  view.time = 12.5;
  view.shake = (multiplane_point){3.25, -1.5};
  view.rotation = -4;
  view.seed = -7;
  view.motion = MULTIPLANE_MOTION_SMOOTH;
  expect_frame("moved.rgba", view);

  multiplane_adjustment adjustments[] = {multiplane_adjust_layer("clouds"),
                                         multiplane_adjust_layer("near_pines"),
                                         multiplane_adjust_slot(MULTIPLANE_SLOT_MID)};
  adjustments[0].time = &(double){612.5};
  adjustments[0].tint_name = "near_pines";
  adjustments[1].tint = &(multiplane_color){200, 40, 10, 220};
  adjustments[2].opacity = 0.5;
  adjustments[2].offset = (multiplane_point){40, -25};
  multiplane_swatch hour[] = {{"horizon", {255, 128, 64, 255}}, {"zenith", {16, 32, 48, 255}}};
  multiplane_swatch flash = {"sky", {255, 255, 255, 255}};
  multiplane_overlay overlays[] = {multiplane_overlay_of(hour, COUNT(hour), 1),
                                   multiplane_overlay_of(&flash, 1, 0.4)};
  view = usual_view();
  view.adjustments = adjustments;
  view.adjustment_count = COUNT(adjustments);
  view.overlays = overlays;
  view.overlay_count = COUNT(overlays);
  expect_frame("steered.rgba", view);
}

static void parts(void) {
  multiplane_view view = usual_view();
  multiplane_surface surface = blank_rgba();
  MUST(multiplane_draw_slots(renderer, &surface, backdrop, &view, MULTIPLANE_SLOT_MID,
                             MULTIPLANE_SLOT_NEAR, &error));
  expect_picture("slots.rgba", surface);

  surface = blank_rgba();
  MUST(multiplane_draw_between(renderer, &surface, backdrop, &view,
                               multiplane_before_layer("clouds"),
                               multiplane_before_layer("near_pines"), &error));
  expect_picture("range.rgba", surface);

  const multiplane_cut cuts[] = {
      multiplane_before_slot(MULTIPLANE_SLOT_BACK), multiplane_after_layer("clouds"),
      multiplane_after_slot(MULTIPLANE_SLOT_BACK),  multiplane_before_layer("near_pines"),
      multiplane_after_layer("near_pines"),         multiplane_after_slot(MULTIPLANE_SLOT_FG)};
  surface = blank_rgba();
  for (size_t nth = 1; nth < COUNT(cuts); nth++) {
    MUST(multiplane_draw_between(renderer, &surface, backdrop, &view, cuts[nth - 1], cuts[nth],
                                 &error));
  }
  expect_picture("forest.rgba", surface);
}

static void fading(void) {
  int calls = 0;
  for (bool is_ready = false; !is_ready; calls++) {
    MUST(multiplane_backdrop_prepare(backdrop, "cavern", &is_ready, &error));
  }
  CHECK(calls > 32);
  expect_frame("forest.rgba", usual_view());

  MUST(multiplane_backdrop_crossfade(backdrop, "forest", "cavern", 0.3, &error));
  MUST(multiplane_backdrop_blend_palettes(backdrop, "default", "night", 0.25, &error));
  MUST(multiplane_backdrop_set_tier(backdrop, MULTIPLANE_TIER_MID, &error));
  MUST(multiplane_backdrop_set_work_budget(backdrop, 400, &error));
  expect_frame("fading.rgba", usual_view());
  MUST(multiplane_backdrop_set_palette(backdrop, "default", &error));
  MUST(multiplane_backdrop_set_tier(backdrop, MULTIPLANE_TIER_HIGH, &error));
  MUST(multiplane_backdrop_set_work_budget(backdrop, 50000, &error));
}

static const char *source(const char *file) {
  static char path[4096];
  CHECK(snprintf(path, sizeof path, "%s/%s", source_folder, file) < (int)sizeof path);
  return path;
}

// The backdrop keeps the biome when the recipe is gone.
static void show(multiplane_recipe *recipe) {
  char id[16];
  MUST(multiplane_recipe_id(recipe, id, sizeof id, &error));
  MUST(multiplane_backdrop_register(backdrop, recipe, &error));
  multiplane_recipe_destroy(recipe);
  MUST(multiplane_backdrop_set_biome(backdrop, id, &error));
}

static void recipe_files(void) {
  multiplane_recipe *recipe;
  char path[4096];
  MUST(multiplane_recipe_load(source("../../examples/recipes/glen.toml"), &recipe, &error));
  MUST(multiplane_recipe_file(recipe, 1, path, sizeof path, &error));
  CHECK(strstr(path, "glen/sky.png"));
  show(recipe);
  expect_frame("glen.rgba", usual_view());

  MUST(multiplane_recipe_load(source("tests/programs/lake.toml"), &recipe, &error));
  show(recipe);
  multiplane_view view = usual_view();
  expect_frame("lake.rgba", view);
  multiplane_surface surface = blank(MULTIPLANE_FORMAT_BGRA8888, 32);
  MUST(multiplane_draw(renderer, &surface, backdrop, &view, &error));
  expect_picture("lake.bgra", surface);
  surface = blank(MULTIPLANE_FORMAT_RGB565, 16);
  EXPECT(MULTIPLANE_ERROR_UNSUPPORTED, "composite `hue`",
         multiplane_draw(renderer, &surface, backdrop, &view, &error));
  free(surface.pixels);

  multiplane_point repeat;
  double roof;
  MUST(multiplane_layer_repeat(backdrop, &view, "hills", &repeat, &error));
  MUST(multiplane_layer_roofline(backdrop, &view, "roof", 40, &roof, &error));
  expect_bytes("lake.answers", (double[]){repeat.x, repeat.y, roof}, 3 * sizeof(double));
}

static void recipes_in_memory(void) {
  multiplane_recipe *recipe;
  size_t size, svg_size;
  void *toml = read_file(source("../../examples/recipes/desert.toml"), &size);
  void *svg = read_file(source("../../examples/recipes/art/cactus.svg"), &svg_size);
  multiplane_art art = multiplane_art_file("art/cactus.svg", svg, svg_size);
  MUST(multiplane_recipe_from_memory("desert.toml", toml, size, &art, 1, &recipe, &error));
  free(toml);
  free(svg);
  show(recipe);
  expect_frame("desert.rgba", usual_view());

  static uint8_t rgba[4 * 64 * 48];
  for (size_t at = 0; at < sizeof rgba; at++) {
    rgba[at] = (uint8_t)(at * 7 + at / 256);
  }
  const char *own = "layer = [{id='own', kind='image', slot='mid', parallax=0.4, file='ours'}]";
  art = multiplane_art_pixels("ours", rgba, sizeof rgba, 64, 48);
  MUST(multiplane_recipe_from_memory("own", own, strlen(own), &art, 1, &recipe, &error));
  show(recipe);
  expect_frame("own.rgba", usual_view());
}

int main(int count, char **arguments) {
  CHECK(count == 2 && strcmp(multiplane_version(), MULTIPLANE_VERSION) == 0);
  source_folder = arguments[1];
  backdrop = forest();
  MUST(multiplane_renderer_create(NULL, &renderer, &error));

  formats();
  one_bit_keeps_what_no_layer_touches();
  queries();
  steering();
  parts();
  fading();
  recipe_files();
  recipes_in_memory();

  multiplane_renderer_destroy(renderer);
  multiplane_backdrop_destroy(backdrop);
  return 0;
}
