struct Pixel {
    @builtin(position) position: vec4f,
    // From -1 to 1, and upward.
    @location(0) place: vec2f,
    @location(1) color: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) frame: vec4f, @location(1) color: vec4f) -> Pixel {
    let place = vec2(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
    return Pixel(vec4(frame.xy + frame.zw * place, 0.0, 1.0), place, color.rgb);
}

@fragment
fn fragment(pixel: Pixel) -> @location(0) vec4f {
    let p = vec2(abs(pixel.place.x), pixel.place.y);
    let soft = fwidth(p.y);

    // Half of its width at this height: a dome, and a cone under it.
    let dome = sqrt(max(0.42 - (p.y - 0.3) * (p.y - 0.3), 0.0));
    let half_width = select(dome, 0.553 + 0.8 * (p.y + 0.04), p.y < -0.04);
    let outside = select(length(p - vec2(0.0, 0.3)) - 0.648, 0.78 * (p.x - half_width), p.y < -0.04);
    let envelope = max(outside, -0.56 - p.y);
    let ropes = max(abs(p.x - 0.1) - 0.008, abs(p.y + 0.66) - 0.12);
    let basket = max(p.x - 0.115, abs(p.y + 0.84) - 0.08);

    let gore = smoothstep(-0.1, 0.1, cos(8.0 * p.x / max(half_width, 0.01)));
    let cloth = mix(vec3(1.0, 0.94, 0.84), pixel.color, gore) * (0.86 + 0.12 * (p.y - pixel.place.x));
    let color = mix(vec3(0.3, 0.18, 0.14), cloth, saturate(0.5 - envelope / soft));
    return vec4(color, saturate(0.5 - min(envelope, min(ropes, basket)) / soft));
}
