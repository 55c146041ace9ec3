// Works at each limit and goes past it. `check` runs this under a cap on memory and time.

#include "support.h"

enum { LONGEST = 16384, MIB = 1 << 20 };

static multiplane_backdrop *backdrop;

// The buffers stay within their limit, however large the view.
static void largest_views(void) {
  multiplane_renderer *renderer;
  multiplane_renderer_options options = multiplane_default_renderer_options();
  options.buffer_limit = MIB;
  MUST(multiplane_renderer_create(&options, &renderer, &error));
  const uint32_t sizes[][2] = {{LONGEST, 300}, {300, LONGEST}};
  size_t size = (size_t)4 * LONGEST * 300, used, layers, shortfall;
  void *pixels = calloc(1, size);
  for (size_t nth = 0; nth < 4; nth++) {
    uint32_t width = sizes[nth % 2][0], height = sizes[nth % 2][1];
    multiplane_format format = nth < 2 ? MULTIPLANE_FORMAT_RGBA8888 : MULTIPLANE_FORMAT_ONE_BIT;
    multiplane_surface surface =
        multiplane_surface_of(format, pixels, size, width, height, 4 * width);
    multiplane_view view = multiplane_view_of(width, height);
    MUST(multiplane_draw(renderer, &surface, backdrop, &view, &error));
    MUST(multiplane_renderer_usage(renderer, &used, &layers, &shortfall, &error));
    CHECK(used < 6 * MIB);
    view.width = LONGEST + 1;
    EXPECT(MULTIPLANE_ERROR_INVALID, "16384",
           multiplane_draw(renderer, &surface, backdrop, &view, &error));
    surface.height = UINT32_MAX;
    view.width = width;
    EXPECT(MULTIPLANE_ERROR_INVALID, "16384",
           multiplane_draw(renderer, &surface, backdrop, &view, &error));
  }
  free(pixels);
  multiplane_renderer_destroy(renderer);

  multiplane_layout layout = multiplane_layout_of(LONGEST, LONGEST);
  layout.depth = MULTIPLANE_DEPTH_EIGHT;
  layout.paint_rows = layout.one_bit_rows = LONGEST;
  MUST(multiplane_renderer_size(&layout, UINT32_MAX, &size, &error));
  CHECK(size > (size_t)1024 * MIB);
}

static void most_steering(void) {
  multiplane_adjustment adjustments[MULTIPLANE_MAX_ADJUSTMENTS];
  multiplane_swatch swatches[MULTIPLANE_MAX_SWATCHES / 4];
  multiplane_overlay overlays[4];
  for (size_t nth = 0; nth < COUNT(adjustments); nth++) {
    adjustments[nth] = multiplane_adjust_layer("near_pines");
  }
  for (size_t nth = 0; nth < COUNT(swatches); nth++) {
    swatches[nth] = (multiplane_swatch){"near_pines", {1, 2, 3, 255}};
  }
  for (size_t nth = 0; nth < COUNT(overlays); nth++) {
    overlays[nth] = multiplane_overlay_of(swatches, COUNT(swatches), 1);
  }
  adjustments[COUNT(adjustments) - 1].opacity = 0;
  multiplane_view view = usual_view();
  view.adjustments = adjustments;
  view.adjustment_count = COUNT(adjustments);
  view.overlays = overlays;
  view.overlay_count = COUNT(overlays);
  multiplane_color color;
  MUST(multiplane_layer_color(backdrop, &view, "near_pines", &color, &error));
  CHECK(color.r == 1 && color.a == 0);
  overlays[3].swatch_count++;
  EXPECT(MULTIPLANE_ERROR_INVALID, "257",
         multiplane_layer_color(backdrop, &view, "clouds", &color, &error));
}

static void count_stamp(const multiplane_stamp *stamp, void *count) {
  (void)stamp;
  ++*(size_t *)count;
}

static void widest_query(void) {
  multiplane_view view = multiplane_view_of(WIDTH, HEIGHT);
  multiplane_area area = {-2e6, -1e3, 2e6, 1e3};
  size_t count = 0;
  MUST(multiplane_layer_stamps(backdrop, &view, "near_pines", area, count_stamp, &count, &error));
  CHECK(count > 1000);
  area.right = 1e300;
  EXPECT(MULTIPLANE_ERROR_INVALID, "4,000,000",
         multiplane_layer_stamps(backdrop, &view, "near_pines", area, count_stamp, &count, &error));
}

static void longest_text(void) {
  char *text = malloc(32 * MIB + 1);
  CHECK(text);
  memset(text, '#', 32 * MIB);
  memcpy(text, "sky = '#fff' ", 13);
  text[32 * MIB] = 0;
  multiplane_recipe *recipe;
  multiplane_view view = usual_view();
  double zoom;
  EXPECT(MULTIPLANE_ERROR_UNKNOWN_NAME, "…", multiplane_backdrop_set_biome(backdrop, text, &error));
  EXPECT(MULTIPLANE_ERROR_UNKNOWN_NAME, "…",
         multiplane_layer_zoom(backdrop, &view, text, &zoom, &error));
  MUST(multiplane_recipe_from_memory("a", text, MIB, NULL, 0, &recipe, &error));
  multiplane_recipe_destroy(recipe);
  EXPECT(MULTIPLANE_ERROR_RECIPE, "1 MiB",
         multiplane_recipe_from_memory("a", text, MIB + 1, NULL, 0, &recipe, &error));
  EXPECT(MULTIPLANE_ERROR_RECIPE, "1 MiB", multiplane_recipe_load("/dev/zero", &recipe, &error));
  free(text);
}

static void largest_art(void) {
  const char *toml =
      "layer = [{id='a', kind='image', slot='mid', parallax=1, file='a', filter='nearest'}]";
  size_t size = (size_t)4 * 4096 * 4096;
  uint32_t *rgba = calloc(1, size);
  CHECK(rgba);
  memset(rgba, 0xff, size / 2);
  multiplane_recipe *recipe;
  multiplane_art art = multiplane_art_pixels("a", rgba, size, 4096, 4096);
  MUST(multiplane_recipe_from_memory("a", toml, strlen(toml), &art, 1, &recipe, &error));
  multiplane_recipe_destroy(recipe);
  art.width = 8193;
  EXPECT(MULTIPLANE_ERROR_INVALID, "33,554,432",
         multiplane_recipe_from_memory("a", toml, strlen(toml), &art, 1, &recipe, &error));
  free(rgba);
}

int main(void) {
  backdrop = forest();
  largest_views();
  most_steering();
  widest_query();
  longest_text();
  largest_art();
  multiplane_backdrop_destroy(backdrop);
  return 0;
}
