version: "2"

run:
  tests: true
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    # The import rules of docs/architecture.md.
    depguard:
      rules:
        leaves:
          list-mode: strict
          files: ["**/analysis/search/*.go", "**/internal/bitrow/*.go", "**/internal/lines/*.go", "**/internal/spell/*.go", "!$test"]
          allow: [$gostd]
        model:
          list-mode: strict
          files: ["**/format/maze/*.go", "!$test"]
          allow: [$gostd, mazels/internal/bitrow]
        format:
          list-mode: strict
          files: ["**/format/**", "!**/format/internal/fit/**", "!$test"]
          allow: [$gostd, mazels/expect, mazels/format, mazels/internal/bitrow, mazels/internal/lines, mazels/internal/spell, golang.org/x/text]
        analysis:
          list-mode: strict
          files: ["**/analysis/**", "!$test"]
          allow: [$gostd, mazels/expect, mazels/format/maze, mazels/analysis/search, mazels/internal/bitrow, mazels/internal/spell]
        no-io:
          files: ["**/format/**", "**/analysis/**", "**/expect/**", "**/generate/**", "**/verify/**", "**/compare/**", "!**/format/internal/fit/**", "!$test"]
          deny:
            - { pkg: os, desc: the public packages other than lsp do no I/O }
            - { pkg: net, desc: the public packages other than lsp do no I/O }
            - { pkg: syscall, desc: the public packages other than lsp do no I/O }
        protocol:
          files: [$all, "!**/lsp/**", "!**/cmd/mazels/**", "!$test"]
          deny:
            - { pkg: go.lsp.dev, desc: only lsp knows the protocol }
            - { pkg: mazels/lsp, desc: only cmd/mazels links the server }
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]

formatters:
  enable: [gofmt]
