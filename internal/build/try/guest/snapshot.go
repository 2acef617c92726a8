package guest

import "path/filepath"

// SnapshotIn returns the file in which [Load] left the values.
func SnapshotIn(dir string) string { return filepath.Join(dir, snapshotFile) }
