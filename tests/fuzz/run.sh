#!/bin/sh
# run.sh SECONDS [NAME...]: runs the fuzzers. Corpora and finds stay in build/fuzz.
set -eu
cd "$(dirname "$0")/../.."
seconds=$1
shift

for fuzzer in build/fuzz/fuzzers/*; do
  name=${fuzzer##*/}
  case " ${*:-$name} " in *" $name "*) ;; *) continue ;; esac
  corpus=build/fuzz/corpus/$name
  mkdir -p "$corpus"
  dictionary=tests/fuzz/$name.dict
  [ -f "$dictionary" ] || dictionary=
  "$fuzzer" -max_total_time="$seconds" -timeout=20 -print_final_stats=1 \
    -artifact_prefix="build/fuzz/$name-" ${dictionary:+"-dict=$dictionary"} \
    "$corpus" "tests/fuzz/seeds/$name"
done
