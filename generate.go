package main

//go:generate go run ./internal/cmd/publish
