package workload

import (
	"math"
	"math/rand/v2"
	"time"
)

// StockData is an element of the workload "stocks", whose type is []*StockData.
type StockData struct {
	Symbol    string
	Intervals []Interval
}

// Interval is one day of a [StockData].
type Interval struct {
	Start, End                     time.Time
	Open, Close, Low, High, Volume float64
}

// newStocks cuts the last stock's history short where the scale calls for part of one.
func newStocks(r *rand.Rand, scale float64) ([]*StockData, error) {
	const fullStocks, days = 200, 7300
	var stocks []*StockData
	for left := scaled(fullStocks*days, scale); left > 0; left -= days {
		var symbol [4]byte
		for i := range symbol {
			symbol[i] = 'A' + byte(r.IntN(26))
		}
		intervals := make([]Interval, min(left, days))
		for day := range intervals {
			intervals[day] = newInterval(r, day)
		}
		stocks = append(stocks, &StockData{Symbol: string(symbol[:]), Intervals: intervals})
	}
	return stocks, nil
}

func newInterval(r *rand.Rand, day int) Interval {
	start := time.Date(2000, time.January, 1+day, 9, 0, 0, 0, time.UTC)
	low := uniform(r, 0, 1000)
	high := uniform(r, low+1, low+50)
	return Interval{
		Start: start, End: start.Add(8 * time.Hour),
		Open: cents(uniform(r, low, high)), Close: cents(uniform(r, low, high)),
		Low: cents(low), High: cents(high),
		Volume: uniform(r, 0, 100),
	}
}

func cents(price float64) float64 { return math.Round(price*100) / 100 }
