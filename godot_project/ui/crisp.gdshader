// Scales pixel art by any factor. Each texel stays a hard square, and only the one screen pixel on its
// border is blended, so none comes out wider than its neighbour. The texture's filter must be linear.
shader_type canvas_item;

varying vec4 tint;

void vertex() {
	tint = COLOR;
}

void fragment() {
	vec2 texel = UV / TEXTURE_PIXEL_SIZE;
	vec2 border = round(texel);
	vec2 blend_width = min(fwidth(texel), 1.0);
	texel = border + clamp((texel - border) / blend_width, -0.5, 0.5);
	COLOR = tint * texture(TEXTURE, texel * TEXTURE_PIXEL_SIZE);
}
