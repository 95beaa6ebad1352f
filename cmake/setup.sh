#!/bin/sh
# setup.sh GROUP...: installs what these groups need and this machine lacks.
set -eu

# The groups that need it, a Debian package, and the command or the file that shows it is there.
# A header is looked for where the compiler would look, so other systems' packages count too.
# GoogleTest comes with the compilers, since one CMake configuration also declares the tests.
NEEDS='
native,page     cmake                   cmake
native,page     ninja-build             ninja
native,page     nlohmann-json3-dev      nlohmann/json.hpp
native,page     libfmt-dev              fmt/core.h
native,page     libutfcpp-dev           utf8cpp/utf8.h
native,page     gettext                 xgettext
native          g++                     c++
native          libncurses-dev          curses.h
native          libmicrohttpd-dev       microhttpd.h
native          libsqlite3-dev          sqlite3.h
native          libcurl4-openssl-dev    curl/curl.h
native          zlib1g-dev              zlib.h
native          nettle-dev              nettle/sha2.h
native          libutf8proc-dev         utf8proc.h
native          libgtest-dev            gtest/gtest.h
native          libgmock-dev            gmock/gmock.h
page            googletest              /usr/src/googletest/CMakeLists.txt
page            emscripten              emcc
page,node       nodejs                  node
page,node       npm                     npm
page,node       ca-certificates         /etc/ssl/certs/ca-certificates.crt
test            chromium                chromium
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
bench           wrk                     wrk
bench           time                    /usr/bin/time
bench           nginx-light             nginx
fuzz            clang                   clang++
fuzz            libclang-rt-dev         /usr/lib/llvm-*/lib/clang/*/lib/linux/libclang_rt.fuzzer-*
package         dpkg-dev                dpkg-shlibdeps
package         file                    file
'

exists() {
  for path in "$@"; do
    if [ -e "$path" ]; then return 0; fi
  done
  return 1
}

present() {
  # shellcheck disable=SC2086 # A path may be a pattern.
  case $1 in
    /*) exists $1 ;;
    *.h | *.hpp) exists "/usr/include/$1" /usr/include/*-linux-*/"$1" "/usr/local/include/$1" ;;
    *) PATH=$PATH:/usr/sbin command -v "$1" >/dev/null ;;
  esac
}

missing=$(echo "$NEEDS" | while read -r groups package sign; do
  for wanted in "$@"; do
    case ",$groups," in
      *",$wanted,"*) present "$sign" || printf ' %s' "$package"; break ;;
    esac
  done
done)
[ -n "$missing" ] || exit 0

stop() {
  echo "yams needs these Debian packages, or their like:$missing" >&2
  echo "$1" >&2
  exit 1
}

command -v apt-get >/dev/null || stop "There is no apt here: install them, then run make again."
sudo=
if [ "$(id -u)" -ne 0 ]; then
  command -v sudo >/dev/null || stop "There is no sudo here: install them as root, then run make again."
  sudo=sudo
fi

echo "Installing${sudo:+ with sudo}:$missing" >&2
$sudo apt-get update -qq </dev/null >&2 || echo "The package lists could not all be updated." >&2
# shellcheck disable=SC2086 # One word a package.
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing </dev/null >&2
