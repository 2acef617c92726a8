version: "2"
linters:
  enable:
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    misspell:
      ignore-rules: [licence, licences]
  exclusions:
    generated: strict
    presets: [std-error-handling]
    paths: [^generated/]
formatters:
  enable: [gofmt]
  exclusions:
    paths: [^generated/]
