#!/usr/bin/env bash
# Installs the package as others do, from a tarball and from a git URL (so from the last commit),
# and checks that its command serves the app and relays a message.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$scratch"' EXIT

relay_a_message='
  import { connectAsync } from "mqtt";
  const app = process.argv[1];
  const { relay } = await (await fetch(`${app}relay.json`)).json();
  const client = await connectAsync(app.replace("http", "ws") + relay, {}, false);
  const topic = `firefight/${"t".repeat(22)}/board`;
  client.on("message", () => process.exit(0));
  await client.publishAsync(topic, "turn 1", { qos: 1, retain: true });
  await client.subscribeAsync(topic);
'

try() {
  local source=$1 folder url
  folder=$(mktemp -d "$scratch/install.XXXXXX")
  cd "$folder"
  npm install --prefix . --prefer-offline --loglevel error "$source"

  mkfifo output
  node_modules/.bin/firefight --port 0 >output &
  exec 3<output
  read -r -t 30 _ _ _ url _ <&3
  for file in '' sw.js manifest.webmanifest; do
    node -e 'fetch(process.argv[1]).then(({ ok }) => process.exit(ok ? 0 : 1))' "$url$file"
  done
  (cd "$repository" && timeout 30 node --input-type=module -e "$relay_a_message" "$url")
  echo "Serves the app and the relay when installed from $source"
}

cd "$repository"
npm pack --loglevel error --pack-destination "$scratch"
try "$scratch"/firefight-*.tgz
try "git+file://$repository#$(git -C "$repository" rev-parse HEAD)"
