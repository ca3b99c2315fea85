// Package runtime is what the code written by partid gen calls. It holds the
// bit arithmetic, the range rules, the encodings and the generators, so that a
// fix reaches every ID type without generating it again.
//
// Programs use two parts of it directly: the errors, such as [ErrExhausted],
// and [Claimer]. The rest is for generated code and for tools, which promise
// to pass it only layouts that partid gen accepts.
package runtime

// Generated code states the version of this package's API that it was written
// for, and does not compile unless that lies between these two.
const (
	MinVersion = 1 // rises when something that generated code used is removed
	MaxVersion = 1 // rises when generated code needs something new
)
