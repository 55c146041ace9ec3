// `merge_mattes` of pixels.rs, over the whole target.

@group(0) @binding(3) var over_black: texture_2d<f32>;
@group(0) @binding(4) var over_white: texture_2d<f32>;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) share: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Corner {
    let share = 2.0 * vec2f(vec2(index & 1u, index >> 1u));
    return Corner(vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0), share);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4f {
    let pixel = vec2u(corner.share * vec2f(textureDimensions(over_black)));
    let black = textureLoad(over_black, pixel, 0).rgb;
    let white = textureLoad(over_white, pixel, 0).rgb;
    let through = dot(abs(white - black), vec3(1.0 / 3.0));
    return vec4(clamp((black + white - through) / 2.0, vec3(0.0), vec3(1.0 - through)), 1.0 - through);
}
