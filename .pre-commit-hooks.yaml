# Both hooks take the extensions that mazefmt looks in when it walks a directory.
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
