package schema

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// sqlFiles returns the files that paths stand for, in the order to run them.
func sqlFiles(paths []string) ([]string, error) {
	var files []string
	for _, pattern := range paths {
		matches := []string{pattern}
		if _, err := os.Stat(pattern); err != nil {
			// go generate runs no shell that could expand a pattern.
			if matches, _ = filepath.Glob(pattern); len(matches) == 0 {
				return nil, err
			}
		}
		for _, path := range matches {
			found, err := filesAt(path)
			if err != nil {
				return nil, err
			}
			files = append(files, found...)
		}
	}
	if files = slices.DeleteFunc(files, isDownStep); len(files) == 0 {
		return nil, fmt.Errorf("%s has only down steps; name the migrations' folder", paths[0])
	}
	if !slices.ContainsFunc(files, hasContent) { // as a failed dump leaves it
		return nil, fmt.Errorf("%s is empty", files[0])
	}
	sortMigrations(files)
	return files, nil
}

func hasContent(path string) bool {
	info, err := os.Stat(path)
	return err != nil || info.Size() > 0 || !info.Mode().IsRegular()
}

// filesAt returns path itself, or the .sql files of a folder, unnumbered ones first.
func filesAt(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, err
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	var files []string
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && name[0] != '.' && strings.EqualFold(filepath.Ext(name), ".sql") {
			files = append(files, filepath.Join(path, name))
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s has no .sql files; name the folder that holds them", path)
	}
	slices.SortStableFunc(files, compareVersions)
	return files, nil
}

var (
	// 1_name.down.sql of golang-migrate, Diesel's down.sql and Flyway's U1__name.sql.
	downName = regexp.MustCompile(`(?i)(^|\.)down\.sql$|^U[\d._]+__`)
	// 20260101_name.sql, 2026-01-01-name.sql and Flyway's V1.2__name.sql.
	versionPrefix = regexp.MustCompile(`^[Vv]?\d+([._-]\d+)*`)
	number        = regexp.MustCompile(`0*(\d+)`)
)

func isDownStep(path string) bool {
	// 3_scale_down.sql is a down step only beside a 3_scale_up.sql.
	if stem, ok := strings.CutSuffix(path, "down.sql"); ok {
		if _, err := os.Stat(stem + "up.sql"); err == nil {
			return true
		}
	}
	return downName.MatchString(filepath.Base(path))
}

// sortMigrations sorts each run of numbered files from one folder, since a
// shell puts 10 before 2. Other files stay in the order they were given in.
func sortMigrations(files []string) {
	for start := 0; start < len(files); {
		end := start + 1
		for end < len(files) && filepath.Dir(files[end]) == filepath.Dir(files[start]) &&
			version(files[start]) != nil && version(files[end]) != nil {
			end++
		}
		slices.SortStableFunc(files[start:end], compareVersions)
		start = end
	}
}

// version returns the numbers that a file's name starts with, without leading zeros.
func version(path string) []string {
	var numbers []string
	for _, m := range number.FindAllStringSubmatch(versionPrefix.FindString(filepath.Base(path)), -1) {
		numbers = append(numbers, m[1])
	}
	return numbers
}

func compareVersions(a, b string) int {
	return slices.CompareFunc(version(a), version(b), func(x, y string) int {
		return cmp.Or(cmp.Compare(len(x), len(y)), cmp.Compare(x, y))
	})
}
