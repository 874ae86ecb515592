#!/usr/bin/env bash
# Builds an archive for each system, and one for the web, into dist/. Needs Go, tar and zip.
# Usage: scripts/release.sh [VERSION]
set -euo pipefail
cd "$(dirname "$0")/.."
export CGO_ENABLED=0

version=${1:-$(git describe --tags --always --dirty 2>/dev/null || echo dev)}
if (($# > 1)) || [[ ! $version =~ ^[[:alnum:]][[:alnum:].+_-]*$ ]]; then
  echo "usage: $0 [VERSION], where VERSION is like v1.2.0" >&2
  exit 2
fi
mkdir -p dist
dist=$PWD/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

GOBIN=$work go -C internal/picture/icon/icns install . tool
go run ./internal/picture/icon/iconpng -size 256 >"$work/icon.png"
go run ./internal/picture/icon/iconpng -size 1024 | "$work/icns" >"$work/icon.icns"
echo '{"RT_GROUP_ICON": {"APP": {"0000": "icon.png"}}}' >"$work/winres.json"

# notice TITLE FILE... prints licence texts under a heading.
notice() {
  if (($# < 2)); then
    echo "error: $1 has no licence file" >&2
    exit 1
  fi
  printf '======== %s ========\n\n' "$1"
  for file in "${@:2}"; do
    cat "$file"
    printf '\n\n'
  done
}

# notices covers what is linked for the current GOOS and GOARCH.
notices() {
  printf 'ringcube includes the following software and fonts.\n\n'
  notice "Go $(go env GOVERSION)" "$(go env GOROOT)/LICENSE"
  go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' . | sort -u |
    while read -r module release dir; do
      shopt -s nullglob nocaseglob
      texts=("$dir"/licen[cs]e* "$dir"/copying*)
      ((${#texts[@]} == 0)) || texts+=("$dir"/notice*)
      notice "$module $release" "${texts[@]}"
    done
  # DejaVu's licence is at the top of its module, and so is printed above. Roboto's is not.
  notice "Roboto fonts" "$(go list -m -f '{{.Dir}}' eliasnaur.com/font)/roboto/ttfs/LICENSE"
}

build() { go build -trimpath -ldflags='-s -w' -o "$1" .; }

pack_linux() {
  build "$1/ringcube"
  cp "$work/icon.png" "$1/ringcube.png"
  cat >"$1/ringcube.desktop" <<EOF
[Desktop Entry]
Type=Application
Name=ringcube
Comment=A Rubik's cube beside its nine-ring model
Exec=ringcube
Icon=ringcube
Categories=Education;Math;
EOF
}

pack_darwin() {
  local contents=$1/ringcube.app/Contents
  mkdir -p "$contents/Resources"
  build "$contents/MacOS/ringcube"
  ln -s ringcube.app/Contents/MacOS/ringcube "$1/ringcube"
  cp "$work/icon.icns" "$contents/Resources/ringcube.icns"
  cat >"$contents/Info.plist" <<EOF
<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>CFBundleName</key><string>ringcube</string>
  <key>CFBundleIdentifier</key><string>ringcube</string>
  <key>CFBundleExecutable</key><string>ringcube</string>
  <key>CFBundleIconFile</key><string>ringcube.icns</string>
  <key>CFBundlePackageType</key><string>APPL</string>
  <key>CFBundleShortVersionString</key><string>${version#v}</string>
  <key>NSHighResolutionCapable</key><true/>
</dict>
</plist>
EOF
}

# The console subsystem stays, or the commands could not print.
pack_windows() {
  build "$1/ringcube.exe"
  "$work/go-winres" patch --in "$work/winres.json" --no-backup "$1/ringcube.exe"
}

name=ringcube-$version-web
scripts/web.sh "$work/$name"
GOOS=js GOARCH=wasm notices >"$work/$name/NOTICES"
(cd "$work" && zip -qr "$name.zip" "$name")
mv "$work/$name.zip" "$dist"
echo "dist/$name.zip"

for target in {linux,darwin,windows}/{amd64,arm64}; do
  export GOOS=${target%/*} GOARCH=${target#*/}
  name=ringcube-$version-${GOOS/darwin/macos}-$GOARCH
  mkdir "$work/$name"
  notices >"$work/$name/NOTICES"
  cp -R README*.md docs "$work/$name" # the README links to docs
  "pack_$GOOS" "$work/$name"
  if [[ $GOOS == windows ]]; then
    archive=$name.zip
    (cd "$work" && zip -qr "$archive" "$name")
  else
    archive=$name.tar.gz
    tar -C "$work" -czf "$work/$archive" "$name"
  fi
  mv "$work/$archive" "$dist"
  echo "dist/$archive"
done
