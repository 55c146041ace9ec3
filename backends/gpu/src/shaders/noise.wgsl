// Noise, in two passes as on a CPU: levels on a coarse lattice, and then a spline through them. A level
// is held as a share of its range, in sixteen bits.

// The data is the first level's place, the spacing, the contrast, the levels in a row, the words that
// the rows' shares take, those shares, and any listed levels.
fn noise(quad: Quad, middle: vec2f) -> f32 {
    let lattice = bitcast<vec4f>(quad.a);
    let at = (middle - lattice.xy) / lattice.zw - 0.5;
    let t = fract(at);
    let low = (1.0 - t) * (1.0 - t) / 2.0;
    let high = t * t / 2.0;
    let across = vec3(low.x, 1.0 - low.x - high.x, high.x);
    let first = vec2u(at);
    let level = low.y * dot(across, three_levels(quad, first))
        + (1.0 - low.y - high.y) * dot(across, three_levels(quad, first + vec2(0u, 1u)))
        + high.y * dot(across, three_levels(quad, first + vec2(0u, 2u)));
    let noisy = smoothstep(0.0, 1.0, 16.0 * level - 7.5);
    return share_at(quad.start + 7u, u32(middle.y)) * mix(1.0, noisy, bitcast<f32>(quad.b.x));
}

fn three_levels(quad: Quad, first: vec2u) -> vec3f {
    return vec3(level_at(quad, first), level_at(quad, first + vec2(1u, 0u)), level_at(quad, first + vec2(2u, 0u)));
}

fn level_at(quad: Quad, place: vec2u) -> f32 {
    if quad.kind == LISTED_NOISE {
        return share_at(quad.start + 7u + quad.b.z, place.y * quad.b.y + place.x);
    }
    return dot(textureLoad(source, place, 0).rg, vec2(1.0, 256.0) * (255.0 / 65535.0));
}

// The core's `FractalNoise::sample`. The data is the first place, the salt, the octaves, a spare word,
// the steps, the warp, the steepness, the amplitudes and the thresholds.
fn lattice_level(quad: Quad, place: vec2u) -> vec4f {
    // The first level's place stays in 64 bits, and only the way from there is in floats.
    var u = quad.a.xy;
    var v = quad.a.zw;
    let steps = bitcast<vec4f>(quad.c);
    var away = f32(place.x) * steps.xy + f32(place.y) * steps.zw;
    var drag = vec2(0.0);
    var sum = 0.0;
    for (var octave = 0u; octave < quad.b.z; octave++) {
        // Each grid is the last one's times the complex number 2 + i, and staggered.
        let next = add(add(add(u, u), v), vec2(0x9e3779b9u, 0x3c6ef372u));
        v = add(add(v, v), add(~u, vec2(1u, 0u)));
        u = next;
        away = 2.0 * away + vec2(away.y, -away.x);
        let at = vec2f(vec2(u.x, v.x)) / 4294967296.0 + away + drag;
        let value = gradient_noise(vec2(u.y, v.y) + bitcast<vec2u>(vec2i(floor(at))), fract(at), quad.b.xy);
        sum += value * bitcast<f32>(word(quad.start + 14u + octave));
        drag = vec2(2.0 * drag.y + 16.0 * value * bitcast<f32>(quad.d.x), -2.0 * drag.x);
    }
    let threshold = bitcast<f32>(word(quad.start + 14u + quad.b.z + place.y));
    let share = saturate(((sum - threshold) * bitcast<f32>(quad.d.y) + 7.5) / 16.0);
    return vec4f(bytes(u32(share * 65535.0 + 0.5))) / 255.0;
}

// Of 64 bits, with the low word first.
fn add(a: vec2u, b: vec2u) -> vec2u {
    let sum = a + b;
    return vec2(sum.x, sum.y + u32(sum.x < a.x));
}

fn gradient_noise(cell: vec2u, within: vec2f, salt: vec2u) -> f32 {
    let eased = smoothstep(vec2(0.0), vec2(1.0), within);
    let top = mix(corner_value(cell, within, salt, vec2(0u, 0u)), corner_value(cell, within, salt, vec2(1u, 0u)), eased.x);
    let bottom = mix(corner_value(cell, within, salt, vec2(0u, 1u)), corner_value(cell, within, salt, vec2(1u, 1u)), eased.x);
    return mix(top, bottom, eased.y);
}

fn corner_value(cell: vec2u, within: vec2f, salt: vec2u, side: vec2u) -> f32 {
    let mixed = (cell + side) * vec2(0x8da6b343u, 0xd8163841u) + salt;
    let both = mixed.x ^ mixed.y;
    let hash = (both ^ (both >> 15u)) * 0x846ca68bu;
    let rolls = bitcast<vec3i>(vec3(hash) << vec3(0u, 8u, 16u)) >> vec3(24u);
    return dot(vec3f(rolls), vec3(within - vec2f(side), 0.25)) / 256.0;
}
