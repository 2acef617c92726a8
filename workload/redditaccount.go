package workload

import "math/rand/v2"

// RedditAccount is the type of the workload "redditaccount".
type RedditAccount struct {
	ID   string      `json:"id"`
	Name string      `json:"name"`
	Kind string      `json:"kind"`
	Data AccountData `json:"data"`
}

// AccountData is part of a [RedditAccount].
type AccountData struct {
	CommentKarma int64  `json:"comment_karma"`
	HasMail      bool   `json:"has_mail"`
	HasModMail   bool   `json:"has_mod_mail"`
	ID           string `json:"id"`
	InboxCount   int64  `json:"inbox_count"`
	IsFriend     bool   `json:"is_friend"`
	IsGold       bool   `json:"is_gold"`
	LinkKarma    int64  `json:"link_karma"`
	ModHash      string `json:"mod_hash"`
	Name         string `json:"name"`
	Over18       bool   `json:"over_18"`
}

func newRedditAccount(r *rand.Rand) RedditAccount {
	return RedditAccount{
		ID:   string(alnum(r, 20)),
		Name: string(alnum(r, r.IntN(30))),
		Kind: string(alnum(r, 5)),
		Data: AccountData{
			CommentKarma: r.Int64(),
			HasMail:      coin(r),
			HasModMail:   coin(r),
			ID:           string(alnum(r, 20)),
			InboxCount:   r.Int64(),
			IsFriend:     coin(r),
			IsGold:       coin(r),
			LinkKarma:    r.Int64(),
			ModHash:      string(alnum(r, 88)),
			Name:         string(alnum(r, r.IntN(30))),
			Over18:       coin(r),
		},
	}
}
