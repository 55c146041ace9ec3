// What every shader starts with: the bindings, and the vertex stage, which reads what quads.rs writes.

@group(0) @binding(0) var headers: texture_2d<u32>;
@group(0) @binding(1) var data: texture_2d<u32>;
@group(0) @binding(2) var atlas: texture_2d_array<f32>;
@group(0) @binding(3) var source: texture_2d<f32>;
@group(0) @binding(4) var behind: texture_2d<f32>;
@group(0) @binding(5) var alone: texture_2d<f32>;
@group(0) @binding(6) var bilinear: sampler;

struct Quad {
    @builtin(position) position: vec4f,
    // In pixels, with their middles at halves. It does not depend on where the game has put its viewport.
    @location(0) place: vec2f,
    @location(1) @interpolate(flat, either) kind: u32,
    // Where its data starts, and the first sixteen words of that.
    @location(2) @interpolate(flat, either) start: u32,
    @location(3) @interpolate(flat, either) a: vec4u,
    @location(4) @interpolate(flat, either) b: vec4u,
    @location(5) @interpolate(flat, either) c: vec4u,
    @location(6) @interpolate(flat, either) d: vec4u,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Quad {
    let first = index / 6u * 5u;
    // Two triangles. Each mask has a bit for each vertex.
    let corner = (vec2(0x1au, 0x34u) >> vec2(index % 6u)) & vec2(1u);
    let along = corner * halves(header(first + 1u));
    let share = vec2f(halves(header(first)) + along) / vec2f(halves(header(first + 2u)));
    let last = header(first + 4u);
    let start = last >> 8u;
    return Quad(
        vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0),
        vec2f(halves(header(first + 3u)) + along),
        last & 255u,
        start,
        words(start),
        words(start + 4u),
        words(start + 8u),
        words(start + 12u),
    );
}

fn header(index: u32) -> u32 {
    return textureLoad(headers, vec2(index % 1024u, index / 1024u), 0).r;
}

fn word(index: u32) -> u32 {
    return textureLoad(data, vec2(index % 1024u, index / 1024u), 0).r;
}

fn words(index: u32) -> vec4u {
    return vec4(word(index), word(index + 1u), word(index + 2u), word(index + 3u));
}

fn halves(both: u32) -> vec2u {
    return vec2(both & 0xffffu, both >> 16u);
}

fn bytes(four: u32) -> vec4u {
    return (vec4(four) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u);
}

// The pixel under a quad's place, in a picture of the view's size or a blank one.
fn pixel_of(picture: texture_2d<f32>, quad: Quad) -> vec4f {
    return textureLoad(picture, min(vec2u(quad.place), textureDimensions(picture) - 1u), 0);
}
