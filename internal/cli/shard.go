package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/serbench/serbench/internal/results"
)

func shardValue(target **results.Shard) pflag.Value {
	return value[*results.Shard]{target, "I/N", func(text string) (*results.Shard, error) {
		first, second, _ := strings.Cut(text, "/")
		index, indexErr := strconv.Atoi(first)
		count, countErr := strconv.Atoi(second)
		if indexErr != nil || countErr != nil || index < 1 || index > count || count > results.MaxShards {
			return nil, fmt.Errorf("give I/N, such as 1/4, with I from 1 to N, and N up to %d", results.MaxShards)
		}
		return &results.Shard{Index: index, Count: count}, nil
	}, func(*results.Shard) string { return "" }}
}
