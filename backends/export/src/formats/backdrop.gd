extends Node2D
## Keeps the layers centred on the view, and repeated across it, at any window size and zoom.

## The camera position at which the backdrop looks as preview.png does.
@export var origin := Vector2.ZERO

## The size of the view that each layer's scroll_offset was saved for.
const SAVED_VIEW := Vector2(%VIEW%)

## Each layer's scroll_offset for that view, with its drift so far.
var _offsets := {}


func _ready() -> void:
	get_viewport().size_changed.connect(_process.bind(0.0))
	_process(0.0)


func _process(delta: float) -> void:
	if not is_inside_tree():
		return
	var view := get_viewport_rect().size
	var seen := view / get_canvas_transform().get_scale().abs()
	# Parallax2D lays its copies out from the corner of the unzoomed view.
	var reach := (view + Vector2.ONE * seen.length()) / 2.0
	for child in get_children():
		var layer := child as Parallax2D
		if layer == null:
			continue
		# Its own autoscroll works only along an axis that repeats, and differs between versions.
		layer.set_process_internal(false)
		var offset: Vector2 = _offsets.get(layer, layer.scroll_offset) + layer.autoscroll * delta
		var copies := 1
		for axis in 2:
			if layer.repeat_size[axis] > 0.0:
				offset[axis] = fposmod(offset[axis], layer.repeat_size[axis])
				copies = maxi(copies, 2 * ceili(reach[axis] / layer.repeat_size[axis]))
		_offsets[layer] = offset
		var centring := (view - SAVED_VIEW) / 2.0 * (Vector2.ONE - layer.scroll_scale)
		layer.scroll_offset = offset + centring + origin * layer.scroll_scale
		layer.repeat_times = mini(copies, 1024)
