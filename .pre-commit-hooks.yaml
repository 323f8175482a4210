# Together the hooks take the extensions that mazefmt looks in when it walks a directory.
# mazefmt uses every core itself, so one process serves best.
- id: mazefmt
  name: mazefmt
  description: Format mazes, and leave all other text alone.
  entry: mazefmt -w --check
  language: golang
  files: &mazes '(?i)\.(ber|cs|csv|lay|layout|map|maze|pl|pro|py|sok|txt|xsb)$'
  require_serial: true

- id: mazefmt-lint
  name: mazefmt lint
  description: Report unreachable exits, cut-off regions and other faults in mazes.
  entry: mazefmt lint
  language: golang
  files: *mazes
  require_serial: true

# In these languages a maze is a literal, which mazefmt checks and never formats.
- id: mazefmt-lint-code
  name: mazefmt lint (source code)
  description: Report faults in the mazes that are literals in source code and JSON.
  entry: mazefmt lint
  language: golang
  files: '(?i)\.(c|cc|cjs|cpp|cts|cxx|go|h|hh|hpp|ino|java|js|json|jsx|kt|kts|lua|mjs|mts|rs|ts|tsx)$'
  require_serial: true
