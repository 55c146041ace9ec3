extends SceneTree
## Shows each pack of plan.json under a Camera2D, and saves the window for each shot.

var camera := Camera2D.new()


func _initialize() -> void:
	root.add_child(camera)
	var plan: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://plan.json"))
	await RenderingServer.frame_post_draw
	for pack: String in plan.packs:
		var backdrop: Node = load("res://any folder/%s/backdrop.tscn" % pack).instantiate()
		root.add_child(backdrop)
		for nth: int in plan.shots.size():
			var shot: Array = plan.shots[nth]
			camera.position = Vector2(shot[1][0], shot[1][1])
			camera.zoom = Vector2.ONE * shot[2]
			await save(Vector2i(shot[0][0], shot[0][1]), "%s-%d" % [pack, nth])

		camera.position = Vector2.ZERO
		camera.zoom = Vector2.ONE
		var sprite := ColorRect.new()
		sprite.position = Vector2(-200, -200)
		sprite.size = Vector2(400, 400)
		root.add_child(sprite)
		for z_index: int in [-250, -150, 0]:
			sprite.z_index = z_index
			await save(Vector2i(160, 90), "%s-z%d" % [pack, z_index])
		sprite.free()
		backdrop.free()
	quit()


func save(size: Vector2i, name: String) -> void:
	root.size = size
	# The window takes a frame to change its size.
	await RenderingServer.frame_post_draw
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://%s.png" % name)
