// Paints quads into a kept layer. Coverage is written to every channel.

const SOLID = 0u;
const COVER = 1u;
const IMAGE = 2u;
const MASK = 3u;

@group(0) @binding(0) var words: texture_2d<u32>;
@group(1) @binding(0) var atlas: texture_2d_array<f32>;
@group(1) @binding(1) var bilinear: sampler;
@group(2) @binding(0) var image: texture_2d<f32>;

struct Quad {
    @location(0) area: vec4u,
    @location(1) size_and_anchor: vec4u,
    @location(2) kind_and_is_nearest: vec2u,
    @location(3) start: u32,
    @location(4) piece: vec4u,
    @location(5) place: vec4u,
    @location(6) origin: vec2f,
    @location(7) steps: vec4f,
}

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) kind: u32,
    @location(1) @interpolate(flat, either) is_nearest: u32,
    @location(2) @interpolate(flat, either) start: u32,
    @location(3) @interpolate(flat, either) width: u32,
    @location(4) @interpolate(flat, either) anchor: vec2f,
    @location(5) @interpolate(flat, either) origin: vec2f,
    @location(6) @interpolate(flat, either) steps: vec4f,
    @location(7) @interpolate(flat, either) piece: vec4f,
    @location(8) @interpolate(flat, either) place: vec4u,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Varyings {
    let corner = select(quad.area.xy, quad.area.zw, vec2(index & 1u, index & 2u) != vec2(0u));
    let share = vec2f(corner) / vec2f(quad.size_and_anchor.xy);
    return Varyings(
        vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0),
        quad.kind_and_is_nearest.x,
        quad.kind_and_is_nearest.y,
        quad.start,
        quad.area.z - quad.area.x,
        vec2f(quad.size_and_anchor.zw),
        quad.origin,
        quad.steps,
        vec4f(quad.piece),
        quad.place,
    );
}

@fragment
fn erase() -> @location(0) vec4f {
    return vec4(0.0);
}

@fragment
fn paint(input: Varyings) -> @location(0) vec4f {
    let pixel = floor(input.position.xy) - input.anchor;
    if input.kind == SOLID {
        return vec4(1.0);
    } else if input.kind == COVER {
        return vec4(cover(input, vec2u(pixel)));
    } else if input.kind == IMAGE {
        return tiling(input, vec2u(pixel));
    }
    let texel = stamp(input, pixel);
    return select(texel, texel.rrrr, input.kind == MASK);
}

fn word(index: u32) -> u32 {
    return textureLoad(words, vec2(index % 1024u, index / 1024u), 0).r;
}

// The words are a byte for each pixel, row by row.
fn cover(input: Varyings, pixel: vec2u) -> f32 {
    let index = pixel.y * input.width + pixel.x;
    return f32((word(input.start + index / 4u) >> (index % 4u * 8u)) & 255u) / 255.0;
}

// The words are taps, for each column and then each row: a weight out of 256 * 255, over a texel.
fn tiling(input: Varyings, pixel: vec2u) -> vec4f {
    let count = select(3u, 1u, input.is_nearest != 0u);
    let first = input.start + count * vec2(pixel.x, input.width + pixel.y);
    var sum = vec4(0.0);
    for (var row = 0u; row < count; row++) {
        let down = word(first.y + row);
        for (var column = 0u; column < count; column++) {
            let taps = vec2(word(first.x + column), down);
            let weights = vec2f(taps >> vec2(16u)) / (256.0 * 255.0);
            sum += textureLoad(image, taps & vec2(0xffffu), 0) * weights.x * weights.y;
        }
    }
    return sum;
}

// Texels have their middles at whole numbers. A mask's outermost ones are clear.
fn stamp(input: Varyings, pixel: vec2f) -> vec4f {
    var texel = input.origin + pixel.x * input.steps.xy + pixel.y * input.steps.zw;
    if any(texel < input.piece.xy) || any(texel >= input.piece.zw) {
        return vec4(0.0);
    }
    texel = select(texel, floor(texel + 0.5), input.is_nearest != 0u);
    let place = texel - input.piece.xy + vec2f(input.place.xy) + 0.5;
    return textureSampleLevel(atlas, bilinear, place / vec2f(textureDimensions(atlas)), input.place.z, 0.0);
}
