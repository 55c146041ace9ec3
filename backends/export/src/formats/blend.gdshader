shader_type canvas_item;

// Godot has no such blend mode of its own, so this reads what lies behind.
uniform sampler2D behind : hint_screen_texture, repeat_disable, filter_nearest;

vec3 hard_light(vec3 d, vec3 s) {
	return mix(2.0 * s * d, 1.0 - 2.0 * (1.0 - s) * (1.0 - d), step(0.5, s));
}

vec3 soft_light(vec3 d, vec3 s) {
	vec3 lifted = mix(((16.0 * d - 12.0) * d + 4.0) * d, sqrt(d), step(0.25, d));
	return d + (2.0 * s - 1.0) * mix(d * (1.0 - d), lifted - d, step(0.5, s));
}

float least(vec3 c) { return min(c.r, min(c.g, c.b)); }
float most(vec3 c) { return max(c.r, max(c.g, c.b)); }
float luma(vec3 c) { return dot(c, vec3(0.3, 0.59, 0.11)); }

vec3 with_saturation_of(vec3 c, vec3 other) {
	return (c - least(c)) * (most(other) - least(other)) / max(most(c) - least(c), 1e-5);
}

vec3 with_luma_of(vec3 c, vec3 other) {
	float grey = luma(other);
	vec3 tone = c - luma(c);
	float room = min(grey / max(-least(tone), 1e-5), (1.0 - grey) / max(most(tone), 1e-5));
	return grey + tone * min(room, 1.0);
}

void fragment() {
	vec3 d = textureLod(behind, SCREEN_UV, 0.0).rgb;
	vec3 s = COLOR.rgb;
	COLOR.rgb = %BLEND%;
}
