// C++ threads draw the bands of one frame from one backdrop, and get Rust's whole frame.

#include <memory>
#include <thread>
#include <vector>

#include "support.h"

namespace {

using Backdrop = std::unique_ptr<multiplane_backdrop, decltype(&multiplane_backdrop_destroy)>;
using Renderer = std::unique_ptr<multiplane_renderer, decltype(&multiplane_renderer_destroy)>;

constexpr uint32_t band_rows = HEIGHT / 3;
constexpr size_t stride = 4 * WIDTH;

void draw_band(const multiplane_backdrop *backdrop, uint8_t *frame, uint32_t top) {
  multiplane_renderer *made = nullptr;
  MUST(multiplane_renderer_create(nullptr, &made, &error));
  const Renderer renderer(made, multiplane_renderer_destroy);

  const auto view = usual_view();
  auto surface = multiplane_surface_of(MULTIPLANE_FORMAT_BGRA8888, frame + top * stride,
                                       (HEIGHT - top) * stride, WIDTH, band_rows, stride);
  surface.top = top;
  MUST(multiplane_draw(renderer.get(), &surface, backdrop, &view, &error));
}

}  // namespace

int main() {
  const Backdrop backdrop(forest(), multiplane_backdrop_destroy);
  std::vector<uint8_t> frame(stride * HEIGHT);
  std::vector<std::thread> threads;
  for (uint32_t top = 0; top < HEIGHT; top += band_rows) {
    threads.emplace_back(draw_band, backdrop.get(), frame.data(), top);
  }
  for (auto &thread : threads) {
    thread.join();
  }
  expect_bytes("forest.bgra", frame.data(), frame.size());
}
