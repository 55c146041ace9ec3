// What the test programs share, in C and in C++. They run where reference.rs has written its files.

#ifndef SUPPORT_H
#define SUPPORT_H

#include <multiplane.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 203, HEIGHT = 117 };

#define COUNT(array) (sizeof(array) / sizeof *(array))

#define CHECK(condition)                                                     \
  do {                                                                       \
    if (!(condition)) {                                                      \
      fprintf(stderr, "%s:%d: false: %s\n", __FILE__, __LINE__, #condition); \
      exit(EXIT_FAILURE);                                                    \
    }                                                                        \
  } while (0)

// Makes a call, which takes `&error`, and expects a status and some words in the message.
#define EXPECT(expected, words, call)                                                        \
  do {                                                                                       \
    multiplane_error error;                                                                  \
    error.status = MULTIPLANE_OK;                                                            \
    error.message[0] = 0;                                                                    \
    multiplane_status status = (call);                                                       \
    if (status != (expected) || error.status != status || !strstr(error.message, (words))) { \
      fprintf(stderr, "%s:%d: status %u: %s\n", __FILE__, __LINE__, (unsigned)status,        \
              error.message);                                                                \
      exit(EXIT_FAILURE);                                                                    \
    }                                                                                        \
  } while (0)

#define MUST(call) EXPECT(MULTIPLANE_OK, "", call)

// Reads a whole file, for the caller to free.
static inline void *read_file(const char *path, size_t *size) {
  FILE *file = fopen(path, "rb");
  CHECK(file && fseek(file, 0, SEEK_END) == 0);
  *size = (size_t)ftell(file);
  rewind(file);
  void *bytes = malloc(*size);
  CHECK(bytes && fread(bytes, 1, *size, file) == *size && fclose(file) == 0);
  return bytes;
}

static inline void expect_bytes(const char *name, const void *bytes, size_t size) {
  size_t expected_size;
  void *expected = read_file(name, &expected_size);
  if (size != expected_size || memcmp(bytes, expected, size) != 0) {
    fprintf(stderr, "%s differs from Rust's\n", name);
    exit(EXIT_FAILURE);
  }
  free(expected);
}

static inline multiplane_backdrop *forest(void) {
  multiplane_backdrop *backdrop;
  MUST(multiplane_backdrop_create(&backdrop, &error));
  MUST(multiplane_backdrop_set_mask_quality(backdrop, 0.25, 48, &error));
  MUST(multiplane_backdrop_set_biome(backdrop, "forest", &error));
  return backdrop;
}

static inline multiplane_view usual_view(void) {
  multiplane_view view = multiplane_view_of(WIDTH, HEIGHT);
  view.zoom = 0.2;
  view.camera.x = 900;
  view.camera.y = 30;
  return view;
}

#endif
