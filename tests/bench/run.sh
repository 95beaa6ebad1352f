#!/bin/sh
# run.sh [NAME...]: runs the benchmarks one after the other, or those whose names begin so.
set -eu
cd "$(dirname "$0")/../.."

for benchmark in build/bench/*_bench tests/bench/*_bench.mjs; do
  name=${benchmark##*/}
  for wanted in "${@:-}"; do
    case $name in "$wanted"*) ;; *) continue ;; esac
    printf '\n== %s\n' "${name%_bench*}"
    case $name in
      *.mjs) node "$benchmark" ;;
      *) "$benchmark" ;;
    esac
  done
done
