#!/bin/sh
# Installs whichever of venv, pango and chromium are named and missing, with apt, dnf or Homebrew.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

is_present() {
    case $1 in
    venv) "${PYTHON:-python3}" -c 'import ensurepip' 2>/dev/null ;;
    chromium) has chromium || has chromium-browser ;;
    pango)
        if has brew; then
            brew list pango >/dev/null 2>&1
        else
            libraries=$(PATH="$PATH:/sbin:/usr/sbin" ldconfig -p)
            echo "$libraries" | grep -q libpangoft2 && echo "$libraries" | grep -q libharfbuzz-subset
        fi
        ;;
    esac
}

for need in "$@"; do
    is_present "$need" && continue
    if has apt-get; then
        case $need in
        venv) packages=python3-venv ;;
        pango) packages="libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0" ;;
        *) packages=$need ;;
        esac
        as_root apt-get update -qq
        # shellcheck disable=SC2086
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
    elif has dnf; then
        as_root dnf install -y "$need"
    elif has brew; then
        case $need in
        venv) brew install python ;;
        *) brew install "$need" ;;
        esac
    else
        echo "Please install $need with your system's package manager, then run this again." >&2
        exit 1
    fi
done
