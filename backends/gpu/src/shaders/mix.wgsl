// A layer's colour, blended with a copy of what is behind it as W3C Compositing and Blending Level 1
// says. The quad's kind is the mode's number in the core's `Blend`.

@fragment
fn fragment(quad: Quad) -> @location(0) vec4f {
    let color = layer_color(quad);
    let under = pixel_of(behind, quad);
    let mixed = blended(quad.kind, saturate(under.rgb / max(under.a, 1e-6)), color.rgb);
    return mix(under, vec4(mix(color.rgb, mixed, under.a), 1.0), color.a);
}

fn blended(mode: u32, back: vec3f, front: vec3f) -> vec3f {
    var color = front;
    switch mode {
        case 4u: { color = overlay(back, front); }
        case 5u: { color = min(back, front); }
        case 6u: { color = max(back, front); }
        case 7u: { color = dodge(back, front); }
        case 8u: { color = 1.0 - dodge(1.0 - back, 1.0 - front); }
        case 10u: { color = soft_light(back, front); }
        case 11u: { color = abs(back - front); }
        case 13u: { color = lit_as(saturated_as(front, back), back); }
        case 14u: { color = lit_as(saturated_as(back, front), back); }
        case 15u: { color = lit_as(front, back); }
        case 16u: { color = lit_as(back, front); }
        default: {}
    }
    return color;
}

fn overlay(back: vec3f, front: vec3f) -> vec3f {
    return select(1.0 - 2.0 * (1.0 - back) * (1.0 - front), 2.0 * back * front, back <= vec3(0.5));
}

fn dodge(back: vec3f, front: vec3f) -> vec3f {
    return min(back / max(1.0 - front, vec3(1e-4)), vec3(1.0));
}

fn soft_light(back: vec3f, front: vec3f) -> vec3f {
    let lighter = select(sqrt(back), ((16.0 * back - 12.0) * back + 4.0) * back, back <= vec3(0.25));
    return mix(back, select(lighter, back * back, front <= vec3(0.5)), abs(2.0 * front - 1.0));
}

fn luminosity(color: vec3f) -> f32 {
    return dot(color, vec3(0.3, 0.59, 0.11));
}

fn extremes(color: vec3f) -> vec2f {
    return vec2(min(min(color.r, color.g), color.b), max(max(color.r, color.g), color.b));
}

fn saturated_as(color: vec3f, model: vec3f) -> vec3f {
    let own = extremes(color);
    let wanted = extremes(model);
    return (color - own.x) * (wanted.y - wanted.x) / max(own.y - own.x, 1e-4);
}

// Gives `color` the luminosity of `model`, then draws it toward grey until it is in range.
fn lit_as(color: vec3f, model: vec3f) -> vec3f {
    let grey = luminosity(model);
    let away = color - luminosity(color);
    let reach = max(abs(extremes(away)), vec2(1e-6));
    return grey + away * min(1.0, min(grey / reach.x, (1.0 - grey) / reach.y));
}
