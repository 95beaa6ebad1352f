#!/bin/sh
# setup.sh GROUP...: installs what these groups need and this machine lacks. Where something is too
# old, on the machine or in apt, it says so and installs nothing.
set -eu

# The groups that need it, a Debian package, the command or the file that shows it is there, and the
# oldest version that works. A header is looked for where the compiler would look, so other systems'
# packages count too.
NEEDS='
native,page     cmake                   cmake                   3.25
native,page     ninja-build             ninja
native,page     nlohmann-json3-dev      nlohmann/json.hpp       3.11
native,page     libfmt-dev              fmt/format.h            9
native,page     libutfcpp-dev           utf8cpp/utf8.h
native,page     gettext                 xgettext
native          g++                     c++                     12
native          libncurses-dev          curses.h
native          libmicrohttpd-dev       microhttpd.h            0.9.75
native          libsqlite3-dev          sqlite3.h               3.38
native          libcurl4-openssl-dev    curl/curl.h             7.85
native          libqrencode-dev         qrencode.h
native          zlib1g-dev              zlib.h
native          nettle-dev              nettle/sha2.h
native          libutf8proc-dev         utf8proc.h
page            emscripten              emcc                    3.1.6
page,node       nodejs                  node                    18
page,node       npm                     npm
page,node       ca-certificates         /etc/ssl/certs/ca-certificates.crt
gtest           libgtest-dev            gtest/gtest.h
gtest           libgmock-dev            gmock/gmock.h
gtest           googletest              /usr/src/googletest/CMakeLists.txt
test            chromium-headless-shell chromium-headless-shell
test            chromium-sandbox        /usr/lib*/chromium*/chrome-sandbox
engines         firefox-esr             firefox-esr
engines         webkit2gtk-driver       WebKitWebDriver
engines         xvfb                    Xvfb
test            fonts-dejavu-core       /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
test            tmux                    tmux
test            curl                    curl
test            sqlite3                 sqlite3
test,lint       git                     git
lint            clang-format            clang-format
lint            clang-tidy              clang-tidy
lint            shellcheck              shellcheck
lint,fuzz       clang                   clang++
bench           wrk                     wrk
bench           time                    /usr/bin/time
bench           nginx-light             nginx
fuzz            libclang-rt-dev         /usr/lib/llvm-*/lib/clang/*/lib/linux/libclang_rt.fuzzer-*
package         dpkg-dev                dpkg-shlibdeps
package         file                    file
'
OLDEST_CLANG=14

exists() {
  for path in "$@"; do
    if [ -e "$path" ]; then return 0; fi
  done
  return 1
}

present() {
  # shellcheck disable=SC2086 # A path may be a pattern, and CXX may hold flags.
  case $1 in
    /*) exists $1 ;;
    *.h | *.hpp) exists "/usr/include/$1" /usr/include/*-linux-*/"$1" "/usr/local/include/$1" ;;
    c++) command -v ${CXX:-c++} >/dev/null ;;
    *) PATH=$PATH:/usr/sbin command -v "$1" >/dev/null ;;
  esac
}

# "12.2.0", from "4:12.2.0-3" or from "c++ (Debian 12.2.0-14) 12.2.0".
version_in() { grep -oE '[0-9]+(\.[0-9]+)+' | head -n 1; }

# too_old NAME VERSION OLDEST: a line of complaint, if there is cause for one.
too_old() {
  if [ -n "$2" ] && ! printf '%s\n' "$3" "$2" | sort -C -V; then
    echo "  $1 $2 is too old: yams needs $3 or later."
  fi
}

# check_present PACKAGE SIGN OLDEST. CMake judges the libraries that dpkg did not install.
check_present() {
  case $2 in
    *.h | *.hpp)
      exists "/usr/local/include/$2" ||
        too_old "$1" "$(dpkg-query -W -f '${Version}' "$1" 2>/dev/null | version_in)" "$3" ;;
    c++)
      about=$(${CXX:-c++} --version)
      case $about in *clang*) set -- clang "$2" $OLDEST_CLANG ;; esac
      too_old "$1" "$(echo "$about" | version_in)" "$3" ;;
    *) too_old "$1" "$("$2" --version | version_in)" "$3" ;;
  esac
}

# The version that apt would install, if it knows the package.
candidate() { LC_ALL=C apt-cache policy "$1" | sed -n '/(none)/d; s/^ *Candidate: //p'; }

check_candidates() {
  echo "$absent" | while read -r package _ oldest; do
    version=$(candidate "$package")
    [ -n "$version" ] || echo "  apt has no package $package."
    too_old "apt's $package" "$(echo "$version" | version_in)" "$oldest"
  done
}

# The same against today's package lists, fetched to a scratch folder, which needs no root.
check_latest_candidates() (
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  mkdir "$scratch/partial"
  printf 'Dir::State::Lists "%s";\nDir::Cache "%s";\n' "$scratch" "$scratch" >"$scratch/apt.conf"
  export APT_CONFIG="$scratch/apt.conf"
  apt-get update -qq </dev/null >/dev/null 2>&1 || true
  check_candidates
)

update_lists() {
  $sudo apt-get update -qq </dev/null >&2 || echo "The package lists could not all be updated." >&2
}

refuse() {
  [ -n "$1" ] || return 0
  printf 'This system cannot build that part of yams, so nothing was installed:\n%s\n' "$1" >&2
  echo "README.md lists the systems that work." >&2
  exit 1
}

stop() {
  echo "yams needs these Debian packages, or their like:$missing" >&2
  echo "$1" >&2
  exit 1
}

needed=$(echo "$NEEDS" | while read -r groups need; do
  for wanted in "$@"; do
    case ",$groups," in *",$wanted,"*) echo "$need"; break ;; esac
  done
done)

refuse "$(echo "$needed" | while read -r package sign oldest; do
  if [ -n "$oldest" ] && present "$sign"; then check_present "$package" "$sign" "$oldest"; fi
done)"

absent=$(echo "$needed" | while read -r package sign oldest; do
  present "$sign" || echo "$package $sign $oldest"
done)
[ -n "$absent" ] || exit 0
missing=$(echo "$absent" | while read -r package _; do printf ' %s' "$package"; done)

command -v apt-get >/dev/null || stop "There is no apt here: install them, then run make again."
sudo=
if [ "$(id -u)" -eq 0 ]; then
  update_lists
  refuse "$(check_candidates)"
else
  # The machine's own lists may be stale, or empty.
  [ -z "$(check_candidates)" ] || refuse "$(check_latest_candidates)"
  command -v sudo >/dev/null || stop "There is no sudo here: install them as root, then run make again."
  sudo=sudo
fi

echo "Installing${sudo:+ with sudo}:$missing" >&2
[ -z "$sudo" ] || update_lists
# shellcheck disable=SC2086 # One word a package.
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing </dev/null >&2
