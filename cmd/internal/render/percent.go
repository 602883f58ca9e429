package render

// Percent gives a share as [View.Summary] does.
func Percent(part, whole float64) string { return share(part, whole) }
