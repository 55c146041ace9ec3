// A layer's colour, for fixed-function blending.

const DIM = 1u;
const LIFT = 2u;

@fragment
fn fragment(quad: Quad) -> @location(0) vec4f {
    let color = layer_color(quad);
    // Most of a layer is empty, and need not cost a blend.
    if color.a == 0.0 {
        discard;
    }
    // Hard light multiplies by twice a dark source, and screens with twice the excess of a light one.
    if quad.kind == DIM {
        return 1.0 - color.a * abs(2.0 * color - 1.0);
    } else if quad.kind == LIFT {
        return color.a * max(2.0 * color - 1.0, vec4(0.0));
    }
    return vec4(color.rgb * color.a, color.a);
}
