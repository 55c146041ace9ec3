// Each kind of mistake gets its status and a message that names it, and changes nothing.

#include <math.h>

#include "support.h"

#define NULL_ERROR(words, call) EXPECT(MULTIPLANE_ERROR_NULL, words " is NULL", call)
#define INVALID(words, call) EXPECT(MULTIPLANE_ERROR_INVALID, words, call)
#define UNKNOWN(words, call) EXPECT(MULTIPLANE_ERROR_UNKNOWN_NAME, words, call)
#define SHORT(words, call) EXPECT(MULTIPLANE_ERROR_SHORT_BUFFER, words, call)
#define NO_ANSWER(call) EXPECT(MULTIPLANE_NO_ANSWER, "", call)

// Draws with one change to the usual `view`, `surface`, `adjustment` or `overlay`.
#define DRAW_WITH(change, expected, words)                                                 \
  do {                                                                                     \
    multiplane_swatch swatch = {"sky", {0, 0, 0, 255}};                                    \
    multiplane_adjustment adjustment = multiplane_adjust_layer("clouds");                  \
    multiplane_overlay overlay = multiplane_overlay_of(&swatch, 1, 0);                     \
    multiplane_surface surface = usual_surface;                                            \
    multiplane_view view = usual_view();                                                   \
    view.adjustments = &adjustment;                                                        \
    view.overlays = &overlay;                                                              \
    view.adjustment_count = view.overlay_count = 1;                                        \
    change;                                                                                \
    EXPECT(expected, words, multiplane_draw(renderer, &surface, backdrop, &view, &error)); \
  } while (0)
#define BAD_DRAW(change, words) DRAW_WITH(change, MULTIPLANE_ERROR_INVALID, words)

static multiplane_backdrop *backdrop;
static multiplane_renderer *renderer;
static multiplane_surface usual_surface;
static uint32_t pixels[HEIGHT][WIDTH];
static char name[64];

static void nulls(void) {
  multiplane_view usual = usual_view();
  multiplane_recipe *recipe;
  multiplane_area area = {0, 0, 1, 1};
  NULL_ERROR("backdrop", multiplane_backdrop_create(NULL, &error));
  NULL_ERROR("renderer", multiplane_renderer_create(NULL, NULL, &error));
  NULL_ERROR("backdrop", multiplane_backdrop_set_biome(NULL, "reef", &error));
  NULL_ERROR("id", multiplane_backdrop_set_biome(backdrop, NULL, &error));
  NULL_ERROR("to", multiplane_backdrop_crossfade(backdrop, "reef", NULL, 0.5, &error));
  NULL_ERROR("recipe", multiplane_backdrop_register(backdrop, NULL, &error));
  NULL_ERROR("buffer", multiplane_backdrop_active_biome(backdrop, NULL, 9, &error));
  NULL_ERROR("renderer", multiplane_draw(NULL, &usual_surface, backdrop, &usual, &error));
  NULL_ERROR("surface", multiplane_draw(renderer, NULL, backdrop, &usual, &error));
  NULL_ERROR("backdrop", multiplane_draw(renderer, &usual_surface, NULL, &usual, &error));
  NULL_ERROR("view", multiplane_draw(renderer, &usual_surface, backdrop, NULL, &error));
  NULL_ERROR("y", multiplane_layer_skyline(backdrop, &usual, "clouds", 0, NULL, &error));
  NULL_ERROR("visit",
             multiplane_layer_stamps(backdrop, &usual, "clouds", area, NULL, NULL, &error));
  NULL_ERROR("path", multiplane_recipe_load(NULL, &recipe, &error));
  NULL_ERROR("art", multiplane_recipe_from_memory("a", "", 0, NULL, 1, &recipe, &error));
  DRAW_WITH(surface.pixels = NULL, MULTIPLANE_ERROR_NULL, "pixels");
  DRAW_WITH(view.adjustments = NULL, MULTIPLANE_ERROR_NULL, "adjustments");
  DRAW_WITH(swatch.name = NULL, MULTIPLANE_ERROR_NULL, "swatch's name");
  BAD_DRAW(adjustment = multiplane_adjust_layer(NULL), "the layer is NULL");

  CHECK(multiplane_backdrop_set_biome(NULL, NULL, NULL) == MULTIPLANE_ERROR_NULL);
  multiplane_backdrop_destroy(NULL);
  multiplane_renderer_destroy(NULL);
  multiplane_recipe_destroy(NULL);
}

static void values(void) {
  multiplane_view usual = usual_view();
  INVALID("tier is 3", multiplane_backdrop_set_tier(backdrop, 3, &error));
  INVALID("slot is 4",
          multiplane_draw_slots(renderer, &usual_surface, backdrop, &usual, 0, 4, &error));
  INVALID("first slot",
          multiplane_draw_slots(renderer, &usual_surface, backdrop, &usual, 2, 1, &error));
  multiplane_cut cut = {"clouds", 0, 2};
  INVALID("side is 2",
          multiplane_draw_between(renderer, &usual_surface, backdrop, &usual, cut, cut, &error));
  INVALID("UTF-8", multiplane_backdrop_set_biome(backdrop, "for\xeat", &error));
  INVALID("amount", multiplane_backdrop_crossfade(backdrop, "reef", "cavern", NAN, &error));
  BAD_DRAW(surface.format = 6, "format is 6");
  BAD_DRAW(surface.rows = 2, "rows is 2");
  BAD_DRAW(surface.stride--, "stride");
  BAD_DRAW(surface.top = UINT32_MAX, "top");
  BAD_DRAW((surface.format = MULTIPLANE_FORMAT_RGB565, surface.stride--), "aligned");
  BAD_DRAW(view.motion = UINT32_MAX, "motion");
  BAD_DRAW(view.zoom = 0, "zoom is 0");
  BAD_DRAW((view.zoom = 16, view.scale = 8), "zoom times scale is 128");
  BAD_DRAW(view.camera.y = INFINITY, "camera y");
  BAD_DRAW(view.rotation = NAN, "rotation");
  BAD_DRAW(adjustment.opacity = 2, "layer `clouds`: opacity is 2");
  BAD_DRAW((adjustment.tint = &swatch.color, adjustment.tint_name = "sky"), "both");
  BAD_DRAW(overlay.amount = -1, "amount");
  BAD_DRAW(view.adjustment_count = MULTIPLANE_MAX_ADJUSTMENTS + 1, "0 to 64");
  BAD_DRAW(view.overlay_count = 5, "0 to 4");
  BAD_DRAW(overlay.swatch_count = SIZE_MAX, "0 to 256");
}

static void names(void) {
  multiplane_view usual = usual_view();
  multiplane_color color;
  double y;
  UNKNOWN("`moon`", multiplane_backdrop_set_biome(backdrop, "moon", &error));
  UNKNOWN("`noon`", multiplane_backdrop_set_palette(backdrop, "noon", &error));
  UNKNOWN("no biome", multiplane_backdrop_layer_id(backdrop, "moon", 0, name, sizeof name, &error));
  DRAW_WITH(adjustment.layer = "cloud", MULTIPLANE_ERROR_UNKNOWN_NAME, "did you mean `clouds`?");
  DRAW_WITH(adjustment.tint_name = "rust", MULTIPLANE_ERROR_UNKNOWN_NAME, "`rust`");
  NO_ANSWER(multiplane_palette_color(backdrop, &usual, "rust", &color, &error));
  NO_ANSWER(multiplane_layer_roofline(backdrop, &usual, "near_pines", 0, &y, &error));

  MUST(multiplane_backdrop_biome_id(backdrop, 0, name, sizeof name, &error));
  CHECK(strcmp(name, "sunrise") == 0);
  MUST(multiplane_backdrop_palette_name(backdrop, "reef", 1, name, sizeof name, &error));
  CHECK(strcmp(name, "night") == 0);
  NO_ANSWER(multiplane_backdrop_palette_name(backdrop, "reef", 3, name, sizeof name, &error));
  double units = 0;
  MUST(multiplane_backdrop_design_height(backdrop, "reef", &units, &error));
  CHECK(units == 1080);
  MUST(multiplane_backdrop_layer_id(backdrop, "forest", 14, name, sizeof name, &error));
  MUST(multiplane_layer_color(backdrop, &usual, name, &color, &error));
  NO_ANSWER(multiplane_backdrop_layer_id(backdrop, "forest", 15, name, sizeof name, &error));
  MUST(multiplane_backdrop_unregister(backdrop, "reef", &error));
  UNKNOWN("`reef`", multiplane_backdrop_set_biome(backdrop, "reef", &error));
}

static void short_buffers(void) {
  DRAW_WITH(surface.size--, MULTIPLANE_ERROR_SHORT_BUFFER, "95004 bytes");
  DRAW_WITH(surface.stride = (size_t)-812, MULTIPLANE_ERROR_SHORT_BUFFER, "");
  SHORT("7 bytes", multiplane_backdrop_active_biome(backdrop, name, 6, &error));
  MUST(multiplane_backdrop_active_biome(backdrop, name, 7, &error));
  CHECK(strcmp(name, "forest") == 0);

  static uint8_t memory[65536];
  multiplane_error why;
  multiplane_backdrop *lent = backdrop;
  CHECK(multiplane_backdrop_create_in(NULL, 0, &lent, &why) == MULTIPLANE_ERROR_SHORT_BUFFER);
  CHECK(!lent && why.needed <= MULTIPLANE_BACKDROP_BYTES);
  SHORT("", multiplane_backdrop_create_in(memory, why.needed - 1, &lent, &error));
  MUST(multiplane_backdrop_create_in(memory + 3, why.needed, &lent, &error));
  NO_ANSWER(multiplane_backdrop_active_biome(lent, name, sizeof name, &error));
  multiplane_backdrop_destroy(lent);

  size_t size;
  multiplane_renderer *small;
  multiplane_layout layout = multiplane_layout_of(WIDTH, HEIGHT);
  multiplane_view usual = usual_view();
  multiplane_surface bits = usual_surface;
  bits.format = MULTIPLANE_FORMAT_ONE_BIT;
  MUST(multiplane_renderer_size(&layout, 0, &size, &error));
  CHECK(multiplane_renderer_create_in(memory, size - 1, &layout, &small, &why) != MULTIPLANE_OK);
  CHECK(!small && why.needed == size && size <= sizeof memory);
  MUST(multiplane_renderer_create_in(memory, size, &layout, &small, &error));
  INVALID("one_bit_rows", multiplane_draw(small, &bits, backdrop, &usual, &error));
  multiplane_renderer_destroy(small);
}

static void recipes(void) {
  multiplane_recipe *recipe;
  multiplane_error why;
  const char *typo = "id = 'a'\nskye = '#fff'\n";
  CHECK(multiplane_recipe_from_memory("a.toml", typo, strlen(typo), NULL, 0, &recipe, &why) ==
        MULTIPLANE_ERROR_RECIPE);
  CHECK(!recipe && why.line == 2 && strstr(why.message, "a.toml:2:") &&
        strstr(why.message, "`sky`"));
  EXPECT(MULTIPLANE_ERROR_RECIPE, "none.toml",
         multiplane_recipe_load("none.toml", &recipe, &error));

  const char *image = "layer = [{id='a', kind='image', slot='mid', parallax=1, file='a.png'}]";
  multiplane_art art = multiplane_art_pixels("a.png", pixels, 15, 2, 2);
  EXPECT(MULTIPLANE_ERROR_RECIPE, "a.png",
         multiplane_recipe_from_memory("a", image, strlen(image), NULL, 0, &recipe, &error));
  SHORT("16 bytes",
        multiplane_recipe_from_memory("a", image, strlen(image), &art, 1, &recipe, &error));
  INVALID("fits in memory",
          multiplane_recipe_from_memory("a", image, (size_t)-1, NULL, 0, &recipe, &error));

  const char *unused =
      "family = [{id='spare', base_density=1, size=[9, 9], variants=['M0 0H99V99Z']}]";
  char warning[512];
  MUST(multiplane_recipe_from_memory("a.toml", unused, strlen(unused), NULL, 0, &recipe, &error));
  MUST(multiplane_recipe_warning(recipe, 0, warning, sizeof warning, &error));
  CHECK(strstr(warning, "a.toml"));
  NO_ANSWER(multiplane_recipe_warning(recipe, 9, warning, sizeof warning, &error));
  multiplane_recipe_destroy(recipe);
}

// It is here since limits.c runs in less memory than this.
static void largest_file(void) {
  const char *toml = "layer = [{id='a', kind='image', slot='mid', parallax=1, file='a'}]";
  size_t size = ((size_t)512 << 20) + 1;
  void *bytes = calloc(1, size);
  CHECK(bytes);
  multiplane_art art = multiplane_art_file("a", bytes, size);
  multiplane_recipe *recipe;
  EXPECT(MULTIPLANE_ERROR_RECIPE, "512 MiB",
         multiplane_recipe_from_memory("a", toml, strlen(toml), &art, 1, &recipe, &error));
  free(bytes);
}

// A program that was built with a later header works until it sets a field that the library lacks.
static void later_structs(void) {
  struct {
    multiplane_adjustment known;
    double added;
  } later[2];
  for (int nth = 0; nth < 2; nth++) {
    later[nth].known = multiplane_adjust_layer("near_pines");
    later[nth].known.struct_size = sizeof later[0];
    later[nth].known.opacity = 0.5;
    later[nth].added = 0;
  }
  multiplane_view usual = usual_view();
  usual.adjustments = &later[0].known;
  usual.adjustment_count = 2;
  multiplane_color color;
  MUST(multiplane_layer_color(backdrop, &usual, "near_pines", &color, &error));
  CHECK(color.a == 64);
  later[1].added = 1;
  EXPECT(MULTIPLANE_ERROR_UNSUPPORTED, "newer version",
         multiplane_layer_color(backdrop, &usual, "near_pines", &color, &error));
  BAD_DRAW(view.struct_size = 0, "struct_size");
  BAD_DRAW(surface.struct_size = SIZE_MAX, "struct_size");
}

int main(void) {
  backdrop = forest();
  MUST(multiplane_renderer_create(NULL, &renderer, &error));
  usual_surface = multiplane_surface_of(MULTIPLANE_FORMAT_RGBA8888, pixels, sizeof pixels, WIDTH,
                                        HEIGHT, sizeof pixels[0]);
  nulls();
  values();
  names();
  short_buffers();
  recipes();
  largest_file();
  later_structs();

  for (size_t at = 0; at < sizeof pixels; at++) {
    CHECK(((uint8_t *)pixels)[at] == 0);
  }
  DRAW_WITH((surface.pixels = NULL, surface.width = 0), MULTIPLANE_OK, "");
  DRAW_WITH((void)0, MULTIPLANE_OK, "");
  expect_bytes("forest.rgba", pixels, sizeof pixels);
  multiplane_renderer_destroy(renderer);
  multiplane_backdrop_destroy(backdrop);
  return 0;
}
