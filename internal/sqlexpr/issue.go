package sqlexpr

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/partid/partid/runtime"
)

// An issuer collects the parts of the expression that issues IDs.
type issuer struct {
	dialect
	values     map[string]string // by field name
	conditions []string          // what keeps each value inside its field
	limits     []string          // the same in words, for the error
}

// issue returns an expression that gives a valid ID or fails the statement.
func (d dialect) issue(l *runtime.Layout, o Options) (string, error) {
	is := &issuer{dialect: d, values: map[string]string{}}
	if l.IsTime() {
		is.task = "" // a window over each tick spans all tasks, so one number serves them
	}
	if err := is.addPartitions(l, o); err != nil {
		return "", err
	}
	if l.IsTime() {
		is.addTime(l, o.TimeColumn)
	} else {
		is.addSeq(l, is.rowIndex, "partition")
	}
	terms := make([]string, len(l.Fields))
	for i, f := range l.Fields {
		terms[i] = shift(d.left, is.values[f.Name], f.Shift)
	}
	return fmt.Sprintf(d.guard,
		strings.Join(is.conditions, "\n    AND "),
		strings.Join(terms, "\n    + "),
		"partid needs "+strings.Join(is.limits, ", ")), nil
}

func (is *issuer) require(value, low, high, limit string) {
	is.conditions = append(is.conditions, fmt.Sprintf("%s BETWEEN %s AND %s", value, low, high))
	is.limits = append(is.limits, limit)
}

func (is *issuer) addPartitions(l *runtime.Layout, o Options) error {
	fields := l.Partitions()
	lowest := fields[len(fields)-1]
	if err := checkRange(fields, o); err != nil {
		return err
	}
	if is.task == "" && o.Count != 0 {
		return errors.New("-count is for a counter layout in Spark; drop it, since this expression uses one partition")
	}
	for i, f := range fields {
		value := fmt.Sprintf(is.parameter, f.Name)
		if o.Partition != nil {
			value = is.integer(o.Partition[i])
		}
		high := is.integer(f.Max())
		spread := f == lowest && is.task != ""
		if spread {
			high += " - " + is.task
		}
		if o.Partition == nil || spread && o.Count == 0 { // otherwise checkRange has seen to it
			is.require(value, "0", high, fmt.Sprintf("%s from 0 to %d", f.Name, f.Max()))
		}
		if spread {
			value += " + " + is.task
			is.requireClaimedTask(f, o.Count)
		}
		is.values[f.Name] = value
	}
	return nil
}

func (is *issuer) requireClaimedTask(f runtime.Field, count int64) {
	claimed := is.integer(count)
	if count == 0 {
		claimed = fmt.Sprintf(is.parameter, f.Name+"_count")
	}
	is.conditions = append(is.conditions, is.task+" < "+claimed)
	is.limits = append(is.limits, "no more Spark partitions than were claimed")
}

// checkRange checks the partitions that are known before the statement runs.
func checkRange(fields []runtime.Field, o Options) error {
	if o.Partition == nil {
		return nil
	}
	if len(o.Partition) != len(fields) {
		names := make([]string, len(fields))
		for i, f := range fields {
			names[i] = f.Name
		}
		return fmt.Errorf("-partition needs one value for each partition field; give it as %s", strings.Join(names, "/"))
	}
	for i, f := range fields {
		switch v := o.Partition[i]; {
		case v < 0 || v > f.Max():
			return fmt.Errorf("-partition: %s %d is not between 0 and %d", f.Name, v, f.Max())
		case i == len(fields)-1 && o.Count-1 > f.Max()-v:
			return fmt.Errorf("-count %d from %s %d passes the last %[2]s, %[4]d", o.Count, f.Name, v, f.Max())
		}
	}
	return nil
}

// addSeq numbers the rows of each scope, given their index in it.
func (is *issuer) addSeq(l *runtime.Layout, index, scope string) {
	last := l.Seq().Max() - l.Start
	is.require(index, "0", is.integer(last), fmt.Sprintf("at most %d rows per %s", last+1, scope))
	if l.Start != 0 {
		index += " + " + is.integer(l.Start)
	}
	is.values[runtime.SeqField] = index
}

// addTime takes each row's tick from a column, and numbers the rows of each tick.
func (is *issuer) addTime(l *runtime.Layout, column string) {
	micros := fmt.Sprintf(is.toMicros, is.identifier(column))
	// Tick 0 is left out, as generators leave it out: it holds 0, which is no ID.
	first, end := l.TimeOf(1), l.End()
	is.require(micros, is.integer(first.UnixMicro()), is.integer(end.UnixMicro()-1),
		fmt.Sprintf("%s after the epoch and before %s", column, end.Format(time.DateOnly)))
	sinceEpoch := fmt.Sprintf("(%s - %s)", micros, is.integer(l.TimeOf(0).UnixMicro()))
	tick := fmt.Sprintf(is.divide, sinceEpoch, is.integer(l.Tick.Microseconds()))
	is.values[runtime.TimeField] = tick
	is.addSeq(l, fmt.Sprintf("(row_number() OVER (PARTITION BY %s ORDER BY %s) - %s)", tick, is.identifier(column), is.integer(1)), "tick")
}
