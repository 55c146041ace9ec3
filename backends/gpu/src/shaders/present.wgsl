// Draws a part that was composed off screen. `behind` is the picture before it, `source` the picture
// after it, and `alone` its source-over layers on nothing.
//
// The target becomes `added + kept * target`. Where it holds the picture before, that is exactly the
// picture after. `kept` is chosen so that it is also near the truth where the game has drawn between.

const COPY = 0u;
const OVER = 1u;
const DIM = 2u;
const LINEAR = 4u;

@fragment
fn fragment(quad: Quad) -> @location(0) vec4f {
    let after = pixel_of(source, quad);
    if quad.kind == COPY {
        return after;
    }
    let before = pixel_of(behind, quad);
    let own = pixel_of(alone, quad);
    // Where the backdrop was clear, a layer in any mode covers the target.
    let cover = max(own.a, (after.a - before.a) / max(1.0 - before.a, 1.0 / 255.0));

    // What the part's picture over white has more than its picture over black.
    var kept = light(quad, min(own.rgb + 1.0 - cover, vec3(1.0))) - light(quad, own.rgb);
    if quad.kind % LINEAR == OVER {
        kept = vec3(dot(kept, vec3(0.2126, 0.7152, 0.0722)));
    }
    // Nothing can be taken away, so no more is kept than leaves room for the picture after. Half a
    // level of slack stops black from giving 0 / 0.
    let slack = light(quad, vec3(0.5 / 255.0));
    let wanted = light(quad, after.rgb);
    let there = light(quad, before.rgb);
    kept = saturate(min(kept, (wanted + slack) / (there + slack)));

    if quad.kind % LINEAR == OVER {
        let least = min(min(kept.r, kept.g), kept.b);
        return vec4(max(wanted - least * there, vec3(0.0)), 1.0 - least);
    } else if quad.kind % LINEAR == DIM {
        return vec4(kept, 1.0);
    }
    return vec4(max(wanted - kept * there, vec3(0.0)), cover);
}

// A colour as the target takes it.
fn light(quad: Quad, color: vec3f) -> vec3f {
    let curved = pow((color + 0.055) / 1.055, vec3(2.4));
    return select(color, select(curved, color / 12.92, color <= vec3(0.04045)), quad.kind >= LINEAR);
}
