extends SceneTree
## Times every public method of every class, on a usual input and on one ten times as large.
##
## Each line has a method and its median seconds at both sizes. One that `method_cases.gd` does not
## list is called without arguments, so a new one that needs some is an error until it is listed.

@warning_ignore_start("untyped_declaration")

const Cases := preload("method_cases.gd")
const SAMPLES := 9
## A quick method is called until a sample has taken this many microseconds.
const SAMPLE_USEC := 500


func _initialize() -> void:
	await process_frame
	var filter := "*%s*" % "".join(OS.get_cmdline_user_args())
	var sizes := [Cases.new(1), Cases.new(10)]
	sizes.map(root.add_child)
	for type in ClassDB.get_class_list():
		if ClassDB.class_get_api_type(type) != ClassDB.API_EXTENSION or type == "TiGenHost":
			continue
		for method in ClassDB.class_get_method_list(type, true):
			var title := "%s.%s" % [type, method.name]
			if not method.name.begins_with("_") and title.match(filter):
				var times := []
				for cases in sizes:
					times.append(await _measure(cases, type, method.name))
				print("method/%s\t%.9f\t%.9f" % ([title] + times))
	quit()


func _measure(cases: Cases, type: String, method: String) -> float:
	var case := cases.case_of(type, method)
	var times := []
	var run := 0
	for _sample in SAMPLES:
		if case.has("before"):
			case.before.call(run)
		await process_frame
		var calls := 0
		var start := Time.get_ticks_usec()
		while calls == 0 or Time.get_ticks_usec() - start < SAMPLE_USEC and case.size() == 1:
			case.work.call(run)
			run += 1
			calls += 1
		if case.has("until"):
			await case.until
		times.append((Time.get_ticks_usec() - start) / 1e6 / calls)
		# Jobs that take long are timed fewer times.
		if times.size() >= 3 and times.min() > 0.1:
			break
	cases.clear_up()
	times.sort()
	return times[times.size() >> 1]
