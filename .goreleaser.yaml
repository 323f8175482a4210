version: 2

project_name: mazels

before:
  hooks:
    - mkdir -p completions
    - sh -c 'go run ./cmd/mazefmt completion bash > completions/mazefmt.bash'
    - sh -c 'go run ./cmd/mazefmt completion zsh > completions/_mazefmt'
    - sh -c 'go run ./cmd/mazefmt completion fish > completions/mazefmt.fish'
    - sh -c 'go run ./cmd/mazefmt completion powershell > completions/mazefmt.ps1'

builds:
  - &program
    id: mazefmt
    main: ./cmd/mazefmt
    binary: mazefmt
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X mazels/internal/version.release={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
  - <<: *program
    id: mazels
    main: ./cmd/mazels
    binary: mazels

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files: [LICENSE, README.md, completions, docs, examples, editors/nvim/**/*.lua]

changelog:
  disable: true

# The project has no address to publish to.
release:
  disable: true
