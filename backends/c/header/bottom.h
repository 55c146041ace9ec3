#ifdef __cplusplus
extern "C" {
#endif

/// Firmware defines this, and a library with no heap calls it if it finds a bug in itself. There is
/// no unwinding there, so it must not return: reset the device, or halt.
void multiplane_fatal(void);

#ifdef __cplusplus
}
#endif

/* These are compiled into your program, so that each struct_size is the one that it knows. */

#define MULTIPLANE_START(type, name) \
  type name;                         \
  memset(&name, 0, sizeof name);     \
  name.struct_size = sizeof name

/* It makes a NULL id an error, which would otherwise stand for a slot. */
#ifdef __cplusplus
#define MULTIPLANE_NO_SLOT static_cast<multiplane_slot>(UINT32_MAX)
#else
#define MULTIPLANE_NO_SLOT UINT32_MAX
#endif

/// A view of the origin at zoom 1, scale 1 and time 0, with snapped motion.
static inline multiplane_view multiplane_view_of(uint32_t width, uint32_t height) {
  MULTIPLANE_START(multiplane_view, view);
  view.width = width;
  view.height = height;
  view.zoom = 1;
  view.scale = 1;
  return view;
}

/// A surface that starts at the view's first row. `size` and `stride` are in bytes.
static inline multiplane_surface multiplane_surface_of(multiplane_format format, void *pixels,
                                                       size_t size, uint32_t width,
                                                       uint32_t height, size_t stride) {
  MULTIPLANE_START(multiplane_surface, surface);
  surface.format = format;
  surface.pixels = pixels;
  surface.size = size;
  surface.width = width;
  surface.height = height;
  surface.stride = stride;
  return surface;
}

/// Eight bits of coverage, and up to 512 MiB of buffers.
static inline multiplane_renderer_options multiplane_default_renderer_options(void) {
  MULTIPLANE_START(multiplane_renderer_options, options);
  options.buffer_limit = 512UL << 20;
  return options;
}

/// The usual layout for a small display: four bits of coverage, snapped motion, 16 rows painted at a
/// time, and no rows for one bit.
static inline multiplane_layout multiplane_layout_of(uint32_t width, uint32_t height) {
  MULTIPLANE_START(multiplane_layout, layout);
  layout.width = width;
  layout.height = height;
  layout.depth = MULTIPLANE_DEPTH_FOUR;
  layout.paint_rows = 16;
  return layout;
}

/// No change yet to the layers of a slot.
static inline multiplane_adjustment multiplane_adjust_slot(multiplane_slot slot) {
  MULTIPLANE_START(multiplane_adjustment, adjustment);
  adjustment.slot = slot;
  adjustment.opacity = 1;
  return adjustment;
}

/// No change yet to the layer with this id.
static inline multiplane_adjustment multiplane_adjust_layer(const char *layer) {
  multiplane_adjustment adjustment = multiplane_adjust_slot(MULTIPLANE_NO_SLOT);
  adjustment.layer = layer;
  return adjustment;
}

/// `count` swatches, laid over the palette by an `amount` from 0 to 1.
static inline multiplane_overlay multiplane_overlay_of(const multiplane_swatch *swatches,
                                                       size_t count, double amount) {
  MULTIPLANE_START(multiplane_overlay, overlay);
  overlay.swatches = swatches;
  overlay.swatch_count = count;
  overlay.amount = amount;
  return overlay;
}

/// The `size` bytes of an SVG, PNG, JPEG or WebP file, under the name that a recipe gives it.
static inline multiplane_art multiplane_art_file(const char *name, const void *bytes, size_t size) {
  MULTIPLANE_START(multiplane_art, art);
  art.name = name;
  art.bytes = bytes;
  art.size = size;
  return art;
}

/// Rows of RGBA with straight alpha and no gaps, `size` bytes in all, in place of such a file.
static inline multiplane_art multiplane_art_pixels(const char *name, const void *rgba, size_t size,
                                                   uint32_t width, uint32_t height) {
  multiplane_art art = multiplane_art_file(name, rgba, size);
  art.width = width;
  art.height = height;
  return art;
}

/// The cut before a slot's first layer.
static inline multiplane_cut multiplane_before_slot(multiplane_slot slot) {
  multiplane_cut cut = {NULL, slot, MULTIPLANE_SIDE_BEFORE};
  return cut;
}

/// The cut after a slot's last layer.
static inline multiplane_cut multiplane_after_slot(multiplane_slot slot) {
  multiplane_cut cut = {NULL, slot, MULTIPLANE_SIDE_AFTER};
  return cut;
}

/// The cut just behind the layer with this id.
static inline multiplane_cut multiplane_before_layer(const char *layer) {
  multiplane_cut cut = {layer, MULTIPLANE_NO_SLOT, MULTIPLANE_SIDE_BEFORE};
  return cut;
}

/// The cut just in front of the layer with this id.
static inline multiplane_cut multiplane_after_layer(const char *layer) {
  multiplane_cut cut = {layer, MULTIPLANE_NO_SLOT, MULTIPLANE_SIDE_AFTER};
  return cut;
}

#undef MULTIPLANE_START
#undef MULTIPLANE_NO_SLOT

#endif /* MULTIPLANE_H */
