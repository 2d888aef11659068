#!/usr/bin/env bash
# Draws public/*.png from manifest/icon.svg. Needs rsvg-convert and pngquant.
set -euo pipefail
cd "$(dirname "$0")/.."

draw() {
  local name=$1 size=$2 background=$3
  rsvg-convert --width "$size" --background-color "$background" manifest/icon.svg |
    pngquant --nofs --strip 16 - >"public/$name.png"
}

draw icon-192 192 transparent
draw icon-512 512 transparent
# Phones cut these to their own shape, so the corners are filled.
draw icon-maskable-512 512 '#10141b'
draw apple-touch-icon 180 '#10141b'
