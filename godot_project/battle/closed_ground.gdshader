// Hatches the black parts of a battle's build map, where no warden can stand.
shader_type canvas_item;

uniform vec4 color : source_color = vec4(0.55, 0.04, 0.04, 0.3);

void fragment() {
	// A small blur rounds the steps of the map's samples.
	vec2 reach = TEXTURE_PIXEL_SIZE * 0.5;
	float open = (texture(TEXTURE, UV + reach).r + texture(TEXTURE, UV - reach).r
		+ texture(TEXTURE, UV + vec2(reach.x, -reach.y)).r
		+ texture(TEXTURE, UV - vec2(reach.x, -reach.y)).r) / 4.0;
	float closed = 1.0 - smoothstep(0.45, 0.55, open);
	float edge = smoothstep(0.15, 0.3, open);
	float stripe = step(mod(FRAGCOORD.x + FRAGCOORD.y, 10.0), 3.0);
	COLOR = vec4(color.rgb, closed * color.a * (1.0 + max(edge, stripe * 0.6)));
}
