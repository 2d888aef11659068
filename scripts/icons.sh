#!/usr/bin/env bash
# Draws public/*.png from public/mark.svg. Needs rsvg-convert 2.52 and pngquant.
set -euo pipefail
cd "$(dirname "$0")/.."

draw() {
  local name=$1 size=$2 margin=$3 background=$4
  rsvg-convert --page-width "$size" --page-height "$size" --left "$margin" --top "$margin" \
    --width $((size - 2 * margin)) --background-color "$background" public/mark.svg |
    pngquant --nofs --strip 32 - >"public/$name.png"
}

draw icon-192 192 0 transparent
draw icon-512 512 0 transparent
# Phones cut these to their own shape, so the corners are filled and the mark stays well inside.
draw icon-maskable-512 512 88 '#0d1117'
draw apple-touch-icon 180 22 '#0d1117'
